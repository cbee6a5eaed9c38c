import { setImmediate } from "node:timers/promises";
import { type PolicyDocument, parseDuration } from "@rulebench/policy-core";
import { createReplay, type RecordedCall, type ReplayReport } from "@rulebench/policy-core/analysis";
import { workspacePolicyOf } from "../deciding/index.js";
import type { Service } from "../runtime/index.js";
import { firstIdAt, timeOfCallId } from "../tool-history/call-ids.js";
import {
  type HistoryFilters,
  type RecordedCall as HistoryRow,
  readToolHistory,
} from "../tool-history/index.js";
import { type HistoryScope, selectCalls } from "../tool-history/reading.js";
import type { ToolRules } from "../tool-rules/index.js";

/** How many older calls a replay with a `limit`, which someone is waiting for, reads to fill its memory. */
const MOST_EARLIER_CALLS = 20_000;

interface HistoryReplay {
  readonly workspaceId: string;
  readonly draft: PolicyDocument;
  /** Left out, calls are compared with their recorded decisions. */
  readonly saved?: ToolRules;
  readonly filters?: HistoryFilters;
  /** Replays only so many of the latest calls. */
  readonly limit?: number;
  /** Hears how many calls are done, after each page. It can stop the replay by resolving to false. */
  onProgress?(done: number): Promise<boolean>;
}

/** How far back these policies remember, or undefined if they keep no memory of calls. */
function reachOf(policies: readonly (PolicyDocument | undefined)[]): number | undefined {
  const windows = policies
    .flatMap((policy) => Object.values(policy?.memory ?? {}))
    .map(({ within = "" }) => parseDuration(within) ?? Number.POSITIVE_INFINITY);
  return windows.length > 0 ? Math.max(...windows) : undefined;
}

function recordedFrom(row: HistoryRow): RecordedCall {
  const { tool, pack, user, agent, source, params, cwd, session, origin } = row;
  const { id, status, outcome, masked, masked_attributes, classifiers: answers } = row;
  const call = { tool, pack, user, agent, source, params, cwd, session, origin };
  return { id, call, time: Date.parse(row.time), status, outcome, masked, masked_attributes, answers };
}

/**
 * Runs Tool History against a draft, oldest first and a page at a time. The calls before those replayed, and those
 * that the filters leave out, enter memory as they really went.
 */
export async function replayHistory(
  service: Service,
  { workspaceId, draft, saved, filters = {}, limit, onProgress }: HistoryReplay,
): Promise<{ report: ReplayReport; complete: boolean }> {
  const ids = (scope: HistoryScope) => selectCalls(service, workspaceId, scope).select("id");
  const nthNewest = async (scope: HistoryScope, skipped: number): Promise<string | undefined> =>
    (await ids(scope).orderBy("id", "desc").offset(skipped).limit(1).executeTakeFirst())?.id;

  const { tools } = await workspacePolicyOf(service, workspaceId);
  const newestLeftOut = limit === undefined ? undefined : await nthNewest(filters, limit);
  // Calls that arrive from now on are left out, or a replay of a busy workspace might never end.
  const replayed: HistoryScope = { ...filters, after: newestLeftOut, through: await nthNewest(filters, 0) };
  const oldest = await ids(replayed).orderBy("id").limit(1).executeTakeFirst();
  const reach = reachOf([draft, saved?.policy]);
  let read = replayed;
  let cutAt: string | undefined;
  if (oldest && reach !== undefined) {
    const after = firstIdAt(Date.parse(timeOfCallId(oldest.id)) - reach);
    if (limit !== undefined) cutAt = await nthNewest({ after, cursor: oldest.id }, MOST_EARLIER_CALLS);
    read = { after: cutAt ?? after, through: replayed.through };
  }

  const since = cutAt === undefined ? undefined : Date.parse(timeOfCallId(cutAt));
  const replay = createReplay(draft, { tools, baseline: saved?.policy, since });
  let done = 0;
  for await (const page of oldest
    ? readToolHistory(service, workspaceId, { ...read, oldestFirst: true })
    : []) {
    const onPage = page.map(({ id }) => id);
    const chosen = read === replayed ? undefined : await ids(replayed).where("id", "in", onPage).execute();
    const counted = new Set(chosen?.map(({ id }) => id) ?? onPage);
    for (const row of page) {
      // A decision made under an earlier revision says nothing about the saved rules.
      const decision = !saved || row.revision === saved.revision ? row : undefined;
      if (counted.has(row.id)) replay.add({ ...recordedFrom(row), decision });
      else replay.remember(recordedFrom(row));
    }
    done += counted.size;
    if (onProgress && !(await onProgress(done))) return { report: replay.report(), complete: false };
    // The embedded database never yields, and requests are waiting.
    await setImmediate();
  }
  return { report: replay.report(), complete: newestLeftOut === undefined };
}

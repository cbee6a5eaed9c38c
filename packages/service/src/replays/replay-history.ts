import type { RecordedCall, ReplayReport } from "@rulebench/policy-core/analysis";
import { workspacePolicyOf } from "../deciding/index.js";
import type { Service } from "../runtime/index.js";
import { runTask } from "../threads/pool.js";
import { firstIdAt, timeOfCallId } from "../tool-history/call-ids.js";
import {
  type HistoryFilters,
  type RecordedCall as HistoryRow,
  readToolHistory,
} from "../tool-history/index.js";
import { type HistoryScope, selectCalls } from "../tool-history/reading.js";
import type { PolicyText, StoredToolRules } from "../tool-rules/index.js";
import type { ReplayPage } from "./replay-pages.js";

/** How many older calls a replay with a `limit`, which someone is waiting for, reads to fill its memory. */
const MOST_EARLIER_CALLS = 20_000;

interface HistoryReplay {
  readonly workspaceId: string;
  readonly draft: PolicyText;
  /** Left out, calls are compared with their recorded decisions. */
  readonly saved?: StoredToolRules;
  readonly filters?: HistoryFilters;
  /** Replays only so many of the latest calls. */
  readonly limit?: number;
  /** Hears how many calls are done, after each page. It can stop the replay by resolving to false. */
  onProgress?(done: number): Promise<boolean>;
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
  const policies = saved ? [draft, saved.text] : [draft];
  const policySize = draft.length + (saved?.text.length ?? 0);
  const reach = await runTask(service, "reachOf", policies, { size: policySize });
  let read = replayed;
  let cutAt: string | undefined;
  if (oldest && reach !== undefined) {
    const after = firstIdAt(Date.parse(timeOfCallId(oldest.id)) - reach);
    if (limit !== undefined) cutAt = await nthNewest({ after, cursor: oldest.id }, MOST_EARLIER_CALLS);
    read = { after: cutAt ?? after, through: replayed.through };
  }

  const since = cutAt === undefined ? undefined : Date.parse(timeOfCallId(cutAt));
  let isStopped = false;
  async function* readPages(): AsyncGenerator<ReplayPage> {
    if (!oldest) return;
    let done = 0;
    for await (const page of readToolHistory(service, workspaceId, { ...read, oldestFirst: true })) {
      const onPage = page.map(({ id }) => id);
      const chosen = read === replayed ? undefined : await ids(replayed).where("id", "in", onPage).execute();
      const counted = new Set(chosen?.map(({ id }) => id) ?? onPage);
      yield page.map((row) => {
        const isCounted = counted.has(row.id);
        // A decision made under an earlier revision says nothing about the saved rules.
        const isComparable = isCounted && (!saved || row.revision === saved.revision);
        const decision = isComparable ? { effect: row.effect, rule_id: row.rule_id } : undefined;
        return { recorded: { ...recordedFrom(row), decision }, isCounted };
      });
      done += counted.size;
      isStopped = onProgress !== undefined && !(await onProgress(done));
      if (isStopped) return;
    }
  }

  // A full sample is more than enough to call for a thread.
  const sample = await selectCalls(service, workspaceId, read)
    .select("size")
    .orderBy("id")
    .limit(500)
    .execute();
  const size = sample.reduce((sum, call) => sum + call.size, policySize);
  const input = { draft, baseline: saved?.text, tools, since };
  const report = await runTask(service, "replay", input, { size, pages: readPages() });
  return { report, complete: !isStopped && newestLeftOut === undefined };
}

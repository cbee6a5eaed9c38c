import { sql, type UpdateObject } from "kysely";
import { json, type Tables } from "../database/index.js";
import type { Job } from "../jobs/index.js";
import type { Service } from "../runtime/index.js";
import { countToolHistory } from "../tool-history/index.js";
import { getStoredToolRules, type PolicyText } from "../tool-rules/index.js";
import { replayHistory } from "./replay-history.js";
import type { ReplaySummary } from "./schemas.js";

export const UNFINISHED: readonly ReplaySummary["status"][] = ["queued", "running"];

/** A report quotes calls, which Tool History may keep for as little as a day. */
const KEPT_MS = 24 * 60 * 60 * 1000;

/** False if the replay has ended or was deleted. */
async function update(
  { db }: Service,
  id: string,
  changes: UpdateObject<Tables, "replays">,
): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable("replays")
    .set(changes)
    .where("id", "=", id)
    .where("status", "in", UNFINISHED)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0n;
}

/** Counts live in memory until the end, so a try that follows a killed one starts again and counts each call once. */
export const replayJob: Job<{ workspace_id: string; replay_id: string }> = {
  name: "replay",
  concurrency: 2,
  async run(service, { workspace_id: workspaceId, replay_id: id }, { signal }) {
    const replay = await service.db
      .selectFrom("replays")
      .select([sql<PolicyText>`policy::text`.as("policy"), "against", "revision", "filters"])
      .where("id", "=", id)
      .executeTakeFirst();
    if (!replay) return;
    const { policy, against, revision, filters } = replay;
    const total = await countToolHistory(service, workspaceId, filters);
    if (!(await update(service, id, { status: "running", done: 0, total }))) return;

    const { report, complete } = await replayHistory(service, {
      workspaceId,
      draft: policy,
      saved: against === "saved" ? await getStoredToolRules(service, workspaceId, revision) : undefined,
      filters,
      onProgress(done) {
        signal.throwIfAborted();
        return update(service, id, { done, total: Math.max(total, done) });
      },
    });
    if (complete)
      await update(service, id, {
        status: "done",
        done: report.total,
        total: report.total,
        report: json(report),
      });
  },
  async giveUp(service, { replay_id }) {
    await update(service, replay_id, { status: "failed" });
  },
};

export const replayExpiryJob: Job<object> = {
  name: "replay-expiry",
  concurrency: 1,
  everySeconds: 60 * 60,
  async run({ db }) {
    await db
      .deleteFrom("replays")
      .where("created_at", "<", new Date(Date.now() - KEPT_MS).toISOString())
      .where("status", "not in", UNFINISHED)
      .execute();
  },
};

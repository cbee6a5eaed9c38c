import type { Job } from "../jobs/index.js";
import type { Service } from "../runtime/index.js";
import { selectCalls } from "./reading.js";
import { getHistorySettings } from "./settings.js";

const DAY_MS = 24 * 60 * 60 * 1000;

/** Small deletes keep locks short, and let the embedded database answer in between. */
const ROWS_AT_A_TIME = 2000;

export const retentionJob: Job<object> = {
  name: "tool-history-retention",
  concurrency: 1,
  everySeconds: 60 * 60,
  async run(service, _data, { signal }) {
    const settings = await service.db.selectFrom("tool_history_settings").select("workspace_id").execute();
    for (const { workspace_id } of settings) {
      while (await deleteSomeExpired(service, workspace_id)) signal.throwIfAborted();
    }
  },
};

/** Reads the setting each time, so that lengthening it stops a deletion under way. */
async function deleteSomeExpired(service: Service, workspaceId: string): Promise<boolean> {
  const { retention_days } = await getHistorySettings(service, workspaceId);
  if (retention_days === null) return false;
  const until = new Date(Date.now() - retention_days * DAY_MS).toISOString();
  const expired = selectCalls(service, workspaceId, { until })
    .select("id")
    .orderBy("id")
    .limit(ROWS_AT_A_TIME);
  const { numDeletedRows } = await service.db
    .deleteFrom("tool_calls")
    .where("workspace_id", "=", workspaceId)
    .where("id", "in", expired)
    .executeTakeFirstOrThrow();
  return numDeletedRows > 0n;
}

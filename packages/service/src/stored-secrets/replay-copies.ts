import { sql } from "kysely";
import type { Service } from "../runtime/index.js";

/** A replay's report holds copies of some calls, as examples. It can be run again. */
export async function deleteReplaysShowing(
  { db }: Service,
  workspaceId: string,
  callIds: readonly string[],
): Promise<void> {
  if (callIds.length === 0) return;
  await db
    .deleteFrom("replays")
    .where("workspace_id", "=", workspaceId)
    .where(sql<boolean>`report::text like any(${callIds.map((id) => `%${id}%`)}::text[])`)
    .execute();
}

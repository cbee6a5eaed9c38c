import { notFound } from "../requests/index.js";
import { inTransaction, type Service } from "../runtime/index.js";
import { isCallId } from "../tool-history/call-ids.js";
import { deleteReplaysShowing } from "./replay-copies.js";

export async function deleteRecordedCall(outer: Service, workspaceId: string, id: string): Promise<void> {
  if (!isCallId(id)) throw notFound("tool call", id);
  await inTransaction(outer, async (service) => {
    await service.db
      .deleteFrom("tool_calls")
      .where("workspace_id", "=", workspaceId)
      .where("id", "=", id)
      .returning("id")
      .executeTakeFirstOrThrow(() => notFound("tool call", id));
    await deleteReplaysShowing(service, workspaceId, [id]);
  });
}

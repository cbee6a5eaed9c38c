import { ChangeSchema } from "@rulebench/tool-policy";
import { type Static, Type } from "@sinclair/typebox";
import { Actor, type Caller, Nullable, Revision, Timestamp } from "../requests/index.js";
import type { Service } from "../runtime/index.js";
import type { ToolRuleRevisionsQuery } from "../tool-rules/index.js";
import { requireSimulationAccess } from "./tool-policy.js";

export const ToolPolicyHistory = Type.Object({
  items: Type.Array(
    Type.Object({
      revision: Revision,
      author: Actor,
      changes: Type.Array(ChangeSchema),
      created_at: Timestamp,
    }),
  ),
  next_before: Nullable(Revision),
});
export type ToolPolicyHistory = Static<typeof ToolPolicyHistory>;

export async function listToolPolicyHistory(
  service: Service,
  caller: Caller,
  agentId: string,
  { before = Revision.maximum ?? 0, limit }: ToolRuleRevisionsQuery,
): Promise<ToolPolicyHistory> {
  await requireSimulationAccess(service, caller, agentId, "view");
  const items = await service.db
    .selectFrom("tool_policy_revisions")
    .select(["revision", "author", "changes", "created_at"])
    .where("workspace_id", "=", caller.workspace_id)
    .where("agent_id", "=", agentId)
    .where("revision", "<", before)
    .orderBy("revision", "desc")
    .limit(limit)
    .execute();
  const oldest = items.at(-1)?.revision ?? 1;
  return { items, next_before: oldest > 1 ? oldest : null };
}

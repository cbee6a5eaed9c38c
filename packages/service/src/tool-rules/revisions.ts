import { type Static, Type } from "@sinclair/typebox";
import { Actor, type Caller, Nullable, Revision, Timestamp } from "../requests/index.js";
import type { Service } from "../runtime/index.js";
import { PolicyChanges } from "./changes.js";
import { getToolRules, saveToolRules, type ToolRules } from "./tool-rules.js";

export const ToolRuleRevisionsQuery = Type.Object({
  before: Type.Optional({ ...Revision, description: "The `next_before` of the page above." }),
  limit: Type.Integer({ minimum: 1, maximum: 200, default: 50 }),
});
export type ToolRuleRevisionsQuery = Static<typeof ToolRuleRevisionsQuery>;

export const ToolRuleRevisions = Type.Object({
  items: Type.Array(
    Type.Object({
      revision: Revision,
      author: Actor,
      note: Nullable(Type.String()),
      changes: PolicyChanges,
      created_at: Timestamp,
    }),
  ),
  next_before: Nullable(Revision),
});
export type ToolRuleRevisions = Static<typeof ToolRuleRevisions>;

export async function listToolRuleRevisions(
  { db }: Service,
  workspaceId: string,
  { before, limit }: ToolRuleRevisionsQuery,
): Promise<ToolRuleRevisions> {
  const items = await db
    .selectFrom("tool_rule_revisions")
    .select(["revision", "author", "note", "changes", "created_at"])
    .where("workspace_id", "=", workspaceId)
    .$if(before !== undefined, (query) => query.where("revision", "<", before ?? 0))
    .orderBy("revision", "desc")
    .limit(limit)
    .execute();
  const oldest = items.at(-1)?.revision ?? 1;
  return { items, next_before: oldest > 1 ? oldest : null };
}

export const getToolRuleRevision = (
  service: Service,
  workspaceId: string,
  revision: number,
): Promise<ToolRules> => getToolRules(service, workspaceId, revision);

/** Saves an old revision's policy as a new revision, so nothing in between is lost. */
export async function restoreToolRules(
  service: Service,
  caller: Caller,
  restored: number,
  current: number,
): Promise<ToolRules> {
  const { policy } = await getToolRuleRevision(service, caller.workspace_id, restored);
  return saveToolRules(service, caller, { policy, revision: current, note: `Restored revision ${restored}` });
}

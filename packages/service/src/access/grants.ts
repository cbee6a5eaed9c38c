import { randomUUID } from "node:crypto";
import { RelationSchema } from "@rulebench/policy-core/schemas";
import { type Static, Type } from "@sinclair/typebox";
import { recordChange } from "../changes/record-change.js";
import { type Caller, Id, Input, invalid, Nullable, notFound } from "../requests/index.js";
import { changeWorkspace, type Service } from "../runtime/index.js";
import { listGroups, membersOf } from "../workspaces/index.js";
import { requireAccess, requireMember } from "./access.js";
import { getResource, Resource } from "./resources.js";

export const Grant = Type.Object({
  id: Type.String(),
  member_id: Nullable(Type.String()),
  group: Nullable(Type.String()),
  relation: RelationSchema,
});
export type Grant = Static<typeof Grant>;

export const NewGrant = Input({
  resource: Resource,
  member_id: Type.Optional(Id),
  group: Type.Optional(Id),
  relation: RelationSchema,
});
export type NewGrant = Static<typeof NewGrant>;

export async function listGrants(service: Service, caller: Caller, resource: Resource): Promise<Grant[]> {
  await requireAccess(service, caller, resource, "view");
  return service.db
    .selectFrom("grants")
    .select(["id", "member_id", "group_name as group", "relation"])
    .where("workspace_id", "=", caller.workspace_id)
    .where("resource_type", "=", resource.type)
    .where("resource_id", "=", resource.id)
    .orderBy("created_at")
    .orderBy("id")
    .execute();
}

async function recordGrant(
  service: Service,
  caller: Caller,
  resource: Resource,
  { before, after }: { before?: Grant | undefined; after?: Grant },
): Promise<void> {
  const { id, member_id, group } = (after ?? before) as Grant;
  const holder = group ?? (await membersOf(service, caller.workspace_id)).get(member_id ?? "")?.name;
  const { type, name } = await getResource(service, caller.workspace_id, resource);
  const target = { id, name: `${holder} on the ${type} ${name}` };
  await recordChange(service, caller, { kind: "grant", target, before, after });
}

/** A member or group holds one grant on a resource, so granting again changes its relation. */
export function putGrant(outer: Service, caller: Caller, input: NewGrant): Promise<Grant> {
  const { resource, relation, member_id = null, group = null } = input;
  const { workspace_id } = caller;
  return changeWorkspace(outer, workspace_id, async (service) => {
    await requireAccess(service, caller, resource, "admin");
    if ((member_id === null) === (group === null))
      throw invalid("member_id", "Give either member_id or group.");
    if (member_id !== null) await requireMember(service, workspace_id, member_id, "member_id");
    if (group !== null && (await listGroups(service, workspace_id, group)).length === 0) {
      throw invalid("group", `There is no group ${JSON.stringify(group)} in this workspace.`);
    }
    const by_admin = caller.role === "admin";
    const held = await listGrants(service, caller, resource);
    const before = held.find((grant) => grant.member_id === member_id && grant.group === group);
    const id = before?.id ?? randomUUID();
    await service.db
      .insertInto("grants")
      .values({
        id,
        workspace_id,
        resource_type: resource.type,
        resource_id: resource.id,
        member_id,
        group_name: group,
        relation,
        by_admin,
      })
      .onConflict((conflict) => conflict.column("id").doUpdateSet({ relation, by_admin }))
      .execute();
    const after = { id, member_id, group, relation };
    await recordGrant(service, caller, resource, { before, after });
    return after;
  });
}

export function removeGrant(outer: Service, caller: Caller, id: string): Promise<void> {
  return changeWorkspace(outer, caller.workspace_id, async (service) => {
    const resource = await service.db
      .selectFrom("grants")
      .select(["resource_type as type", "resource_id as id"])
      .where("workspace_id", "=", caller.workspace_id)
      .where("id", "=", id)
      .executeTakeFirstOrThrow(() => notFound("grant", id));
    await requireAccess(service, caller, resource, "admin");
    const before = (await listGrants(service, caller, resource)).find((grant) => grant.id === id);
    await recordGrant(service, caller, resource, { before });
    await service.db.deleteFrom("grants").where("id", "=", id).execute();
  });
}

export async function removeGrantsOn(
  { db }: Service,
  workspaceId: string,
  resource: Resource,
): Promise<void> {
  await db
    .deleteFrom("grants")
    .where("workspace_id", "=", workspaceId)
    .where("resource_type", "=", resource.type)
    .where("resource_id", "=", resource.id)
    .execute();
}

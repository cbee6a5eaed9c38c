import { type AccessDecision, type AccessGrant, checkAccess, type Relation } from "@rulebench/policy-core";
import { RelationSchema } from "@rulebench/policy-core/schemas";
import type { Static } from "@sinclair/typebox";
import { type Caller, Id, Input, invalid, ServiceError } from "../requests/index.js";
import { cachedPerWorkspace, type Service } from "../runtime/index.js";
import { membersOf } from "../workspaces/index.js";
import { getResource, type KnownResource, keyOf, Resource, resourcesOf } from "./resources.js";

type StoredGrant = AccessGrant & { by_admin: boolean };

const grantsByResource = cachedPerWorkspace(
  async ({ db }, workspaceId): Promise<ReadonlyMap<string, StoredGrant[]>> => {
    const rows = await db
      .selectFrom("grants")
      .selectAll()
      .where("workspace_id", "=", workspaceId)
      .orderBy("group_name")
      .execute();
    const byResource = new Map<string, StoredGrant[]>();
    for (const { resource_type, resource_id, member_id, group_name, relation, by_admin } of rows) {
      const key = keyOf({ type: resource_type, id: resource_id });
      const grants = byResource.get(key) ?? [];
      grants.push({
        ...(member_id === null ? { group: group_name ?? "" } : { user: member_id }),
        relation,
        by_admin,
      });
      byResource.set(key, grants);
    }
    return byResource;
  },
);

/** Answers any number of questions about one person's access. Someone who is not a member holds nothing. */
export async function accessOf(
  service: Service,
  { workspace_id, id }: Pick<Caller, "workspace_id" | "id">,
): Promise<(resource: Resource, relation: Relation) => AccessDecision> {
  const user = (await membersOf(service, workspace_id)).get(id) ?? { id: "", role: "none", groups: [] };
  const findResource = await resourcesOf(service, workspace_id);
  const grants = await grantsByResource(service, workspace_id);
  const grantsOn = (resource: Resource): AccessGrant[] => grants.get(keyOf(resource)) ?? [];

  return (resource, relation) => {
    const { owner_id, pack } = findResource(resource) ?? {};
    const inherited = pack
      ? grantsOn({ type: "pack", id: pack.id }).map((grant) => ({ ...grant, via: pack.name }))
      : [];
    return checkAccess(user, relation, { owner_id, grants: [...grantsOn(resource), ...inherited] });
  };
}

/** Whether a workspace admin has let this member run the agent. Anyone can come to own one, so that is not enough. */
export async function isGrantedByAdmin(
  service: Service,
  { workspace_id, id }: Pick<Caller, "workspace_id" | "id">,
  agentId: string,
): Promise<boolean> {
  const user = (await membersOf(service, workspace_id)).get(id);
  const grants =
    (await grantsByResource(service, workspace_id)).get(keyOf({ type: "agent", id: agentId })) ?? [];
  return (
    !!user && checkAccess(user, "execute", { grants: grants.filter(({ by_admin }) => by_admin) }).allowed
  );
}

/** Throws 404 if there is no such resource, and 403 if the caller holds less than `relation` on it. */
export async function requireAccess(
  service: Service,
  caller: Caller,
  resource: Resource,
  relation: Relation,
): Promise<void> {
  const known = await getResource(service, caller.workspace_id, resource);
  if (!(await accessOf(service, caller))(resource, relation).allowed) throw refusal(known, relation);
}

const AGENT_ROLES: Partial<Record<Relation, string>> = { edit: " (Contributor)", admin: " (Owner)" };

export function refusal({ type, name }: KnownResource, relation: Relation): ServiceError {
  const role = (type === "agent" && AGENT_ROLES[relation]) || "";
  const ask = type === "agent" ? "one of its Owners or a workspace admin" : "a workspace admin";
  return new ServiceError(
    "forbidden",
    `This takes ${relation} access${role} to the ${type} ${JSON.stringify(name)}. Ask ${ask} for it.`,
  );
}

export const AccessQuestion = Input({ user_id: Id, resource: Resource, relation: RelationSchema });
export type AccessQuestion = Static<typeof AccessQuestion>;

export async function simulateAccess(
  service: Service,
  workspaceId: string,
  { user_id, resource, relation }: AccessQuestion,
): Promise<AccessDecision> {
  await requireMember(service, workspaceId, user_id, "user_id");
  await getResource(service, workspaceId, resource);
  return (await accessOf(service, { workspace_id: workspaceId, id: user_id }))(resource, relation);
}

export async function requireMember(
  service: Service,
  workspaceId: string,
  memberId: string,
  field: string,
): Promise<void> {
  if ((await membersOf(service, workspaceId)).has(memberId)) return;
  throw invalid(field, `There is no member ${JSON.stringify(memberId)} in this workspace.`);
}

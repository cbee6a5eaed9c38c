import type { CallUser } from "../schemas/call.js";
import { includesRelation, RELATIONS, type Relation } from "./relations.js";
import type { AccessDecision, AccessPath } from "./schemas.js";

/** A relation given to one user or to one group. `via` names the pack, when a tool inherits the grant. */
export type AccessGrant = ({ user: string; group?: never } | { group: string; user?: never }) & {
  relation: Relation;
  via?: string;
};

export interface ProtectedResource {
  owner_id?: string | null;
  grants: readonly AccessGrant[];
}

/**
 * Whether a user holds a relation on a resource, and why. The highest path wins; among equals, the order is
 * workspace admin, ownership, a direct grant, a group.
 *
 * @example
 * checkAccess({ id: "u1", role: "member", groups: ["support"] }, "view", {
 *   grants: [{ group: "support", relation: "edit" }],
 * }); // { allowed: true, relation: "edit", source: "group", paths: [...] }
 */
export function checkAccess(user: CallUser, relation: Relation, resource: ProtectedResource): AccessDecision {
  const paths: AccessPath[] = [];
  if (user.role === "admin") paths.push({ source: "workspace_admin", relation: "admin" });
  if (resource.owner_id && resource.owner_id === user.id)
    paths.push({ source: "ownership", relation: "admin" });
  for (const { user: holder, ...grant } of resource.grants) {
    if (holder !== undefined && holder === user.id) paths.push({ source: "direct_grant", ...pathOf(grant) });
  }
  for (const { group, ...grant } of resource.grants) {
    if (group !== undefined && user.groups.includes(group))
      paths.push({ source: "group", group, ...pathOf(grant) });
  }
  paths.sort((a, b) => RELATIONS.indexOf(b.relation) - RELATIONS.indexOf(a.relation));

  const held = paths[0]?.relation ?? null;
  return {
    allowed: includesRelation(held, relation),
    relation: held,
    source: paths[0]?.source ?? null,
    paths,
  };
}

function pathOf({
  relation,
  via,
}: Pick<AccessGrant, "relation" | "via">): Pick<AccessPath, "relation" | "via"> {
  return via === undefined ? { relation } : { relation, via };
}

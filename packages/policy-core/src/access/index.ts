export { type AccessGrant, checkAccess, type ProtectedResource } from "./check-access.js";
export { includesRelation, RELATIONS, type Relation } from "./relations.js";
export type { AccessDecision, AccessPath } from "./schemas.js";

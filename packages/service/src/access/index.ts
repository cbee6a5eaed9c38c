export { AccessQuestion, accessOf, isGrantedByAdmin, requireAccess, simulateAccess } from "./access.js";
export { Grant, listGrants, NewGrant, putGrant, removeGrant } from "./grants.js";
export { Resource } from "./resources.js";

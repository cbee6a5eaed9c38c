export { listChanges } from "./list-changes.js";
export { operatorIn } from "./record-change.js";
export * from "./schemas.js";

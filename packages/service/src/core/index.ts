export { Actor, actorOf, type Caller } from "./caller.js";
export { modelsOf, outboundOf } from "./connections.js";
export * from "./errors.js";
export type { Feature } from "./feature.js";
export * from "./schemas.js";
export { inTransaction, perService, type Service } from "./service.js";
export type { Environment, Settings } from "./settings.js";
export { slugOf } from "./slug.js";
export { cachedPerWorkspace, changeWorkspace } from "./workspace-cache.js";

export { Actor, actorOf, type Caller } from "./caller.js";
export * from "./errors.js";
export { BaseRevision, nextRevision } from "./revisions.js";
export * from "./schemas.js";
export { keyedDigest, seal, unseal, withKey } from "./sealing.js";
export { slugOf } from "./slug.js";

export type { PolicyText } from "./read-policy.js";
export * from "./revisions.js";
export * from "./tool-rules.js";

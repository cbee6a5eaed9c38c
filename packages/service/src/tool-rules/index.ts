export * from "./revisions.js";
export * from "./tool-rules.js";

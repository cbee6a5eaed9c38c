export * from "./a2a/index.js";
export * from "./conversation/index.js";
export * from "./http-api/index.js";
export * from "./mcp/index.js";
export * from "./models/index.js";
export * from "./openapi/index.js";
export * from "./outbound/index.js";
export * from "./plugins/index.js";

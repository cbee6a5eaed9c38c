export { readMcpConfig } from "./config-file.js";
export type { McpServer, StdioServer } from "./connect.js";
export { listMcpTools } from "./list-tools.js";
export { createMcpSessions, type McpSessions } from "./sessions.js";
export { MAX_TOOLS, readToolDefinitions, readToolList, type ToolDefinition } from "./tool-list.js";

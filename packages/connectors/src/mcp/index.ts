export { readMcpConfig } from "./config-file.js";
export type { McpServer, StdioServer } from "./connect.js";
export { listMcpTools, type McpTool } from "./list-tools.js";
export { createMcpSessions, type McpCall, type McpSessions } from "./sessions.js";
export { MAX_TOOLS, readToolDefinitions, readToolList, type ToolDefinition } from "./tool-list.js";

import { describeA2aAgent, listMcpTools, listPluginTools, readToolDefinitions } from "@rulebench/connectors";
import type { Service } from "../runtime/index.js";
import { reach } from "./reach.js";
import { toolId } from "./read-catalog.js";
import type { PackConnection, StoredTool } from "./schemas.js";
import { pluginOf, stdioServer } from "./sources.js";
import { meansOf } from "./workspace-access.js";

/** A connection that says what its tools are. People write the tools of the others. */
export type LoadedConnection = Extract<PackConnection, { kind: "mcp_stdio" | "mcp_http" | "plugin" | "a2a" }>;

export function isLoaded(connection: PackConnection): connection is LoadedConnection {
  return ["mcp_stdio", "mcp_http", "plugin", "a2a"].includes(connection.kind);
}

const LOAD_TIMEOUT_MS = 60_000;

async function listTools(
  service: Service,
  workspaceId: string,
  connection: LoadedConnection,
  signal: AbortSignal,
): Promise<readonly Omit<StoredTool, "id">[]> {
  const { outbound, sources } = await meansOf(service, workspaceId);
  switch (connection.kind) {
    case "mcp_stdio":
      return listMcpTools(stdioServer(sources, connection.server), outbound, signal);
    case "mcp_http":
      return listMcpTools(connection, outbound, signal);
    case "a2a": {
      const agent = await describeA2aAgent(connection, outbound, signal);
      return readToolDefinitions([{ ...agent, name: agent.name.trim() }]);
    }
    case "plugin": {
      const tools = await listPluginTools(pluginOf(sources, connection.plugin), connection.config);
      return readToolDefinitions(tools).map((tool, index) => ({ ...tool, effect: tools[index]?.effect }));
    }
  }
}

/** Asks a server, plugin or agent for its tools. Throws `tool_failed` with the cause. */
export async function loadTools(
  service: Service,
  workspaceId: string,
  packId: string,
  connection: LoadedConnection,
): Promise<StoredTool[]> {
  const bounds = { subject: "The pack's source", timeoutMs: LOAD_TIMEOUT_MS };
  const tools = await reach(service, bounds, (signal) => listTools(service, workspaceId, connection, signal));
  // An A2A agent is one tool, and stays the same one when its card gives it a new name.
  return tools.map((tool) => ({
    id: connection.kind === "a2a" ? packId : toolId(packId, tool.name),
    ...tool,
  }));
}

import { type AgentTool, type VersionTools, VersionToolsSchema } from "@rulebench/tool-policy";
import { type Static, Type } from "@sinclair/typebox";
import { requireAccess } from "../access/access.js";
import { addressesOf } from "../catalog/addresses.js";
import { readCatalog, type Tool } from "../catalog/index.js";
import { packIn } from "../catalog/read-catalog.js";
import type { Caller } from "../requests/index.js";
import type { Service } from "../runtime/index.js";
import { liveAccessOf } from "./live-access.js";
import type { AgentSummary, AgentVersion, AgentVersionName } from "./schemas.js";
import { agentsOf, readAgent } from "./stored.js";

export const AgentTools = Type.Object({
  ...VersionToolsSchema.properties,
  agents: Type.Array(Type.Object({ id: Type.String(), tool_id: Type.String() }), {
    description: "The other agents among the tools, which the caller may be unable to open.",
  }),
  not_executable_tool_ids: Type.Array(Type.String(), {
    description: "The tools that the caller has no execute access to, and so cannot allow to run live.",
  }),
});
export type AgentTools = Static<typeof AgentTools>;

export async function getAgentTools(
  service: Service,
  caller: Caller,
  agentId: string,
  versionName: AgentVersionName,
): Promise<AgentTools> {
  await requireAccess(service, caller, { type: "agent", id: agentId }, "view");
  const version = (await readAgent(service, caller.workspace_id, agentId))[versionName];
  const listed = await toolsOfVersion(service, caller.workspace_id, version);
  const agents = await agentsOf(service, caller.workspace_id);
  const mayRunLive = await liveAccessOf(service, caller);
  return {
    ...listed,
    agents: (version?.agent_ids ?? [])
      .flatMap((id) => agents.get(id) ?? [])
      .map(({ id, tool_id }) => ({ id, tool_id })),
    not_executable_tool_ids: listed.tools.map(({ id }) => id).filter((id) => !mayRunLive(id)),
  };
}

/** A version names its tools and the catalog describes them, so a refreshed server shows in both versions. */
export async function toolsOfVersion(
  service: Service,
  workspaceId: string,
  version: AgentVersion | null,
): Promise<Required<VersionTools>> {
  if (!version) return { tools: [], failed_sources: [] };
  const catalog = await readCatalog(service, workspaceId);
  const agents = await agentsOf(service, workspaceId);
  const [packIds, toolIds] = [new Set(version.pack_ids), new Set(version.tool_ids)];
  const disabled = new Set(version.disabled_tool_ids);

  const fromCatalog = catalog.tools.filter((tool) => packIds.has(tool.pack_id) || toolIds.has(tool.id));
  const usedPackIds = new Set([...packIds, ...fromCatalog.map((tool) => tool.pack_id)]);
  const addresses = await addressesOf(service, workspaceId);
  const tools = [
    ...fromCatalog.map((tool) =>
      catalogTool(tool, addresses.endpointOf(tool, packIn(catalog, tool.pack_id))),
    ),
    ...version.agent_ids.flatMap((id) => agents.get(id) ?? []).map(agentAsTool),
  ];
  return {
    tools: tools.map((tool) => ({ ...tool, enabled: !disabled.has(tool.id) })),
    failed_sources: catalog.packs
      .filter((pack) => pack.load_error !== null && usedPackIds.has(pack.id))
      .map(({ id, name }) => ({ id, name })),
  };
}

type DescribedTool = Omit<AgentTool, "enabled">;

function catalogTool(tool: Tool, endpoint: string | undefined): DescribedTool {
  const { id, name, description, input_schema, annotations, effect } = tool;
  // A saved tool list is an MCP server's, without the connection.
  const kind = tool.kind === "listed" ? "mcp" : tool.kind;
  const source = { id: tool.pack_id, name: tool.pack };
  return {
    id,
    name,
    description,
    input_schema,
    kind,
    source,
    method: tool.request?.method,
    endpoint,
    effect,
    annotations,
  };
}

// Neither this schema nor the description may hold the agent's name: a rename would then undo its review.
const MESSAGE_SCHEMA = {
  type: "object",
  properties: { message: { type: "string", description: "What to say to the agent." } },
  required: ["message"],
};

function agentAsTool({ tool_id, name, description }: Omit<AgentSummary, "relation">): DescribedTool {
  return {
    id: tool_id,
    name,
    description: description || "Sends a message to another agent, and gives its answer.",
    input_schema: MESSAGE_SCHEMA,
    kind: "agent",
  };
}

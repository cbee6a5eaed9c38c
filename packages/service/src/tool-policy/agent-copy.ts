import { type AgentTool, type ResolvedTool, resolveTool } from "@rulebench/tool-policy";
import type { AgentVersionName } from "../agents/schemas.js";
import { agentsOf, readAgent } from "../agents/stored.js";
import { toolsOfVersion } from "../agents/version-tools.js";
import { invalid } from "../requests/index.js";
import type { Service } from "../runtime/index.js";
import { readToolPolicy } from "./tool-policy.js";

export interface CopiedTool extends Omit<AgentTool, "enabled">, ResolvedTool {
  /** The agent to talk to, for a tool of kind `agent`. */
  agent_id?: string;
}

/** All that a run needs of an agent, as plain JSON, so that later edits cannot reach it. */
export interface AgentCopy {
  id: string;
  name: string;
  version: AgentVersionName;
  instructions: string;
  model: string | null;
  tool_policy_revision: number;
  /** Those that are turned on. */
  tools: CopiedTool[];
  failed_sources: { id: string; name: string }[];
}

/** It checks no access. */
export async function copyAgentForRun(
  service: Service,
  workspaceId: string,
  agentId: string,
  versionName: AgentVersionName,
): Promise<AgentCopy> {
  const { name, [versionName]: version } = await readAgent(service, workspaceId, agentId);
  if (!version) throw invalid("version", `${name} has not been published yet.`);
  const { tools, failed_sources } = await toolsOfVersion(service, workspaceId, version);
  const { revision, settings } = await readToolPolicy(service, workspaceId, agentId);
  const saved = new Map(settings.map((setting) => [setting.tool_id, setting]));
  const agents = [...(await agentsOf(service, workspaceId)).values()];
  const agentIds = new Map(agents.map((agent) => [agent.tool_id, agent.id]));

  const copy = (tool: AgentTool): CopiedTool => {
    const { enabled: _enabled, ...described } = tool;
    return { ...described, agent_id: agentIds.get(tool.id), ...resolveTool(tool, saved.get(tool.id)) };
  };
  return {
    id: agentId,
    name,
    version: versionName,
    instructions: version.instructions,
    model: version.model,
    tool_policy_revision: revision,
    tools: tools.filter((tool) => tool.enabled).map(copy),
    failed_sources,
  };
}

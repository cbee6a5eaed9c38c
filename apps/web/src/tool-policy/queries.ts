import {
  type AgentTool,
  type PolicyInput,
  type ResolvedTool,
  resolveTool,
  type ToolSetting,
} from "@rulebench/tool-policy";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { agentKey, agentPath, fetchVersionTools, type VersionName } from "../agents/queries.js";
import { api, unwrap } from "../api/index.js";

export type LoadedPolicy = PolicyInput & { revision: number };

export const policyKey = (agentId: string): string[] => ["tool-policy", agentId];

function fetchSettings(agentId: string): Promise<{ revision: number; settings: ToolSetting[] }> {
  return unwrap(api.GET("/api/v1/agents/{agent_id}/tool-policy", agentPath(agentId)));
}

export async function loadPolicy(agentId: string): Promise<LoadedPolicy> {
  const load = (version: VersionName): Promise<PolicyInput["draft"]> =>
    fetchVersionTools(agentId, version).catch(() => "failed");
  const [saved, draft, published] = await Promise.all([
    fetchSettings(agentId),
    load("draft"),
    load("published"),
  ]);
  return { ...saved, draft, published };
}

/** Never refreshed behind the editor's back: edits must be saved against the revision that they began from. */
export function useLoadedPolicy(agentId: string): UseQueryResult<LoadedPolicy> {
  return useQuery({
    queryKey: policyKey(agentId),
    queryFn: () => loadPolicy(agentId),
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 0,
    structuralSharing: false,
  });
}

/** A version's tools, disabled ones too, each with what the policy and its default say of it. */
export function useResolvedTools(
  agentId: string,
  version: VersionName,
): UseQueryResult<(AgentTool & ResolvedTool & { executable: boolean })[]> {
  return useQuery({
    queryKey: [...agentKey(agentId), version, "resolved-tools"],
    queryFn: async () => {
      const [{ settings }, { tools, not_executable_tool_ids }] = await Promise.all([
        fetchSettings(agentId),
        fetchVersionTools(agentId, version),
      ]);
      const saved = new Map(settings.map((setting) => [setting.tool_id, setting]));
      const barred = new Set(not_executable_tool_ids);
      return tools.map((tool) => ({
        ...tool,
        ...resolveTool(tool, saved.get(tool.id)),
        executable: !barred.has(tool.id),
      }));
    },
  });
}

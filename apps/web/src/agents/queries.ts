import { type UseQueryResult, useQuery, useQueryClient } from "@tanstack/react-query";
import { api, type Reply, unwrap } from "../api/index.js";

export type Agent = Reply<"get", "/api/v1/agents/{agent_id}">;
export type AgentSummary = Reply<"get", "/api/v1/agents">["items"][number];
export type AgentVersion = Agent["draft"];
export type AgentTools = Reply<"get", "/api/v1/agents/{agent_id}/versions/{version}/tools">;
export type VersionName = "draft" | "published";

export const AGENTS_KEY = ["agents"];
export const agentKey = (id: string): string[] => [...AGENTS_KEY, id];
export const agentPath = (agent_id: string): { params: { path: { agent_id: string } } } => ({
  params: { path: { agent_id } },
});

export function useAgents(): UseQueryResult<AgentSummary[]> {
  return useQuery({
    queryKey: AGENTS_KEY,
    queryFn: async () => (await unwrap(api.GET("/api/v1/agents"))).items,
  });
}

export function useAgent(id: string): UseQueryResult<Agent> {
  return useQuery({
    queryKey: agentKey(id),
    queryFn: () => unwrap(api.GET("/api/v1/agents/{agent_id}", agentPath(id))),
  });
}

export function fetchVersionTools(agent_id: string, version: VersionName): Promise<AgentTools> {
  return unwrap(
    api.GET("/api/v1/agents/{agent_id}/versions/{version}/tools", {
      params: { path: { agent_id, version } },
    }),
  );
}

export function useVersionTools(agentId: string, version: VersionName): UseQueryResult<AgentTools> {
  return useQuery({
    queryKey: [...agentKey(agentId), version, "tools"],
    queryFn: () => fetchVersionTools(agentId, version),
  });
}

/** Shows an agent that the server has just answered with, and refreshes whatever derives from it. */
export function useShowAgent(): (agent: Agent) => void {
  const queries = useQueryClient();
  return (agent) => {
    queries.setQueryData(agentKey(agent.id), agent);
    void queries.invalidateQueries({ queryKey: AGENTS_KEY });
  };
}

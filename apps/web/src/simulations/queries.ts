import type { AgentTool, ResolvedTool } from "@rulebench/tool-policy";
import { skipToken, type UseQueryResult, useQuery } from "@tanstack/react-query";
import { useMemo } from "react";
import { useCurrentAgent } from "../agents/current-agent.js";
import { api, type Reply, unwrap } from "../api/index.js";
import { useResolvedTools } from "../tool-policy/queries.js";

export type SavedMockSet = Reply<"get", "/api/v1/agents/{agent_id}/mock-sets">["items"][number];
export type SavedScenario = Reply<"get", "/api/v1/agents/{agent_id}/scenarios">["items"][number];
export type Runs = Reply<"get", "/api/v1/agents/{agent_id}/runs">;
export type Run = Reply<"get", "/api/v1/agents/{agent_id}/runs/{run_id}">;
export type ScenarioRun = Reply<"get", "/api/v1/agents/{agent_id}/runs/{run_id}/scenarios/{id}">;
export type Tool = AgentTool & ResolvedTool & { executable: boolean; pack?: string };

const pollUntil = (ended: boolean): number | false => !ended && 1000;

export function useMockSets(): UseQueryResult<SavedMockSet[]> {
  const path = { agent_id: useCurrentAgent().id };
  return useQuery({
    queryKey: ["mock-sets", path],
    queryFn: async () =>
      (await unwrap(api.GET("/api/v1/agents/{agent_id}/mock-sets", { params: { path } }))).items,
  });
}

export function useScenarios(): UseQueryResult<SavedScenario[]> {
  const path = { agent_id: useCurrentAgent().id };
  return useQuery({
    queryKey: ["scenarios", path],
    queryFn: async () =>
      (await unwrap(api.GET("/api/v1/agents/{agent_id}/scenarios", { params: { path } }))).items,
  });
}

export function useRuns(before?: number): UseQueryResult<Runs> {
  const params = { path: { agent_id: useCurrentAgent().id }, query: { before, limit: 25 } };
  return useQuery({
    queryKey: ["simulation-runs", params],
    queryFn: () => unwrap(api.GET("/api/v1/agents/{agent_id}/runs", { params })),
    refetchInterval: ({ state }) => pollUntil(state.data?.items.every((run) => run.finished_at) ?? true),
  });
}

export function useRun(run_id: string | undefined): UseQueryResult<Run> {
  const agent_id = useCurrentAgent().id;
  return useQuery({
    queryKey: ["simulation-run", agent_id, run_id],
    queryFn: run_id
      ? () =>
          unwrap(
            api.GET("/api/v1/agents/{agent_id}/runs/{run_id}", { params: { path: { agent_id, run_id } } }),
          )
      : skipToken,
    refetchInterval: ({ state }) => pollUntil(state.data?.finished_at !== null),
  });
}

/** The worker of a stopped scenario adds the last calls a moment after the stop. */
const isSettled = ({ status, finished_at }: ScenarioRun): boolean =>
  finished_at !== null && (status !== "stopped" || Math.abs(Date.now() - Date.parse(finished_at)) > 3000);

export function useScenarioRun(run_id: string, id: string): UseQueryResult<ScenarioRun> {
  const path = { agent_id: useCurrentAgent().id, run_id, id };
  return useQuery({
    queryKey: ["scenario-run", path],
    queryFn: () =>
      unwrap(api.GET("/api/v1/agents/{agent_id}/runs/{run_id}/scenarios/{id}", { params: { path } })),
    refetchInterval: ({ state }) => pollUntil(!state.data || isSettled(state.data)),
  });
}

export const withPack = (tool: Omit<Tool, "pack">): Tool => ({ ...tool, pack: tool.source?.name });

/** The tools of both versions, since mocks and scenarios serve both. */
export function useAgentTools(): Tool[] {
  const { id } = useCurrentAgent();
  const draft = useResolvedTools(id, "draft").data;
  const published = useResolvedTools(id, "published").data;
  return useMemo(
    () => [
      ...new Map([...(published ?? []), ...(draft ?? [])].map((tool) => [tool.id, withPack(tool)])).values(),
    ],
    [draft, published],
  );
}

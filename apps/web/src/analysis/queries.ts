import type { LintOptions, LintTool } from "@rulebench/policy-core/analysis";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { useMemo } from "react";
import { api, type Reply, unwrap, useGroups } from "../api/index.js";
import { useTools } from "../catalog/queries.js";
import { useKnownNames } from "./known-names.js";

export type SavedTest = Reply<"get", "/api/v1/policy-tests">["items"][number];
export type Preview = Reply<"post", "/api/v1/tool-rules/preview">;
export type ReplaySummary = Reply<"get", "/api/v1/replays">["items"][number];
export type Replay = Reply<"get", "/api/v1/replays/{id}">;

export const TESTS_KEY = ["policy-tests"];
export const REPLAYS_KEY = ["replays"];

const POLL_MS = 500;

export const isUnderWay = ({ status }: ReplaySummary): boolean => status === "queued" || status === "running";

export function useSavedTests(): UseQueryResult<SavedTest[]> {
  return useQuery({
    queryKey: TESTS_KEY,
    queryFn: async () => (await unwrap(api.GET("/api/v1/policy-tests"))).items,
  });
}

export function useReplays(): UseQueryResult<ReplaySummary[]> {
  return useQuery({
    queryKey: REPLAYS_KEY,
    queryFn: async () => (await unwrap(api.GET("/api/v1/replays"))).items,
    refetchInterval: ({ state }) => (state.data?.some(isUnderWay) ? 2 * POLL_MS : false),
  });
}

export function useReplay(id: string): UseQueryResult<Replay> {
  return useQuery({
    queryKey: ["replay", id],
    queryFn: () => unwrap(api.GET("/api/v1/replays/{id}", { params: { path: { id } } })),
    refetchInterval: ({ state }) => (state.data && isUnderWay(state.data) ? POLL_MS : false),
  });
}

/**
 * The catalog, for a search. `tools` is undefined if it failed to load, or if no tool has been added yet:
 * every name would then be unknown, which says nothing.
 */
export function useSearchCatalog(): { tools: LintTool[] | undefined; isPending: boolean } {
  const { data, isPending } = useTools();
  const tools = useMemo(
    () =>
      data?.some(({ kind }) => kind !== "built_in")
        ? data.map(({ name, pack, input_schema }) => ({ name, pack, input_schema }))
        : undefined,
    [data],
  );
  return { tools, isPending };
}

/** What lint needs to know of the workspace. Undefined while that is being read. */
export function useLintOptions(): LintOptions | undefined {
  const { tools, isPending } = useSearchCatalog();
  const groups = useGroups();
  const names = useKnownNames();
  const isReady = !isPending && !groups.isPending;
  return useMemo(
    () => (isReady ? { ...names, tools, groups: groups.data?.map(({ name }) => name) } : undefined),
    [isReady, names, tools, groups.data],
  );
}

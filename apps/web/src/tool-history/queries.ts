import { useDebouncedValue } from "@mantine/hooks";
import type { Query } from "@rulebench/client";
import {
  keepPreviousData,
  type UseInfiniteQueryResult,
  type UseQueryResult,
  useInfiniteQuery,
  useQuery,
} from "@tanstack/react-query";
import { api, type Reply, unwrap, useMembers } from "../api/index.js";
import { timesOf } from "../ui/index.js";

export type RecordedCall = Reply<"get", "/api/v1/tool-calls/{id}">;
export type Summary = Reply<"get", "/api/v1/tool-calls/summary">;
export type HistorySettings = Reply<"get", "/api/v1/tool-history-settings">;
type HistoryQuery = Query<"get", "/api/v1/tool-calls/summary">;

export const HISTORY_KEY = "tool-history";

export const NO_FILTERS = {
  user: "",
  agent: "",
  tool: "",
  tool_contains: "",
  rule: "",
  effect: "",
  period: "7d",
  since: "",
  until: "",
};
export type Filters = typeof NO_FILTERS;

export function queryOf(filters: Filters): HistoryQuery {
  const { user, agent, tool, tool_contains, rule, effect } = filters;
  return {
    user_id: user || undefined,
    agent_id: agent || undefined,
    tool: tool.trim() || undefined,
    tool_contains: tool_contains.trim() || undefined,
    rule_id: rule || undefined,
    effect: (effect || undefined) as HistoryQuery["effect"],
    ...timesOf(filters),
  };
}

export function useCalls(filters: Filters): UseInfiniteQueryResult<RecordedCall[]> {
  return useInfiniteQuery({
    queryKey: [HISTORY_KEY, "calls", filters],
    queryFn: ({ pageParam }) =>
      unwrap(
        api.GET("/api/v1/tool-calls", { params: { query: { ...queryOf(filters), cursor: pageParam } } }),
      ),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ next_cursor }) => next_cursor ?? undefined,
    select: ({ pages }) => pages.flatMap(({ items }) => items),
    placeholderData: keepPreviousData,
  });
}

export function useSummary(filters: Filters): UseQueryResult<Summary> {
  return useQuery({
    queryKey: [HISTORY_KEY, "summary", filters],
    queryFn: () => unwrap(api.GET("/api/v1/tool-calls/summary", { params: { query: queryOf(filters) } })),
    placeholderData: keepPreviousData,
  });
}

export type NamedFilter = Query<"get", "/api/v1/tool-calls/names">["filter"];

/** The names in all recorded calls that hold this text. With no text yet, nothing is asked for. */
export function useRecordedNames(filter: NamedFilter, text: string | undefined): UseQueryResult<string[]> {
  const [search] = useDebouncedValue(text?.trim().slice(0, 500), 150);
  const query = { filter, search: search || undefined };
  return useQuery({
    queryKey: [HISTORY_KEY, "names", query],
    queryFn: async ({ signal }) =>
      (await unwrap(api.GET("/api/v1/tool-calls/names", { params: { query }, signal }))).items,
    enabled: search !== undefined,
    placeholderData: keepPreviousData,
  });
}

export function useCall(id: string): UseQueryResult<RecordedCall> {
  return useQuery({
    queryKey: [HISTORY_KEY, "call", id],
    queryFn: () => unwrap(api.GET("/api/v1/tool-calls/{id}", { params: { path: { id } } })),
  });
}

/** The member that a call was for, if they are one still. */
export function useMemberOf(): (call: RecordedCall) => { id: string; name: string } | undefined {
  const { data } = useMembers();
  return ({ is_member, user }) => (is_member ? data?.find(({ id }) => id === user.id) : undefined);
}

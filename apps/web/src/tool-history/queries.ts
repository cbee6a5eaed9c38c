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

export type RecordedCall = Reply<"get", "/api/v1/tool-calls/{id}">;
export type Summary = Reply<"get", "/api/v1/tool-calls/summary">;
export type HistorySettings = Reply<"get", "/api/v1/tool-history-settings">;
type HistoryQuery = Query<"get", "/api/v1/tool-calls/summary">;

export const HISTORY_KEY = "tool-history";

const HOUR = 60 * 60 * 1000;

export const PERIODS = [
  { value: "1h", label: "Last hour", milliseconds: HOUR },
  { value: "24h", label: "Last 24 hours", milliseconds: 24 * HOUR },
  { value: "7d", label: "Last 7 days", milliseconds: 7 * 24 * HOUR },
  { value: "30d", label: "Last 30 days", milliseconds: 30 * 24 * HOUR },
  { value: "all", label: "All time" },
  { value: "custom", label: "Between…" },
];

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

/** Worked out at each fetch, so that "the last hour" moves on with the clock. */
export function queryOf(filters: Filters): HistoryQuery {
  const { user, agent, tool, tool_contains, rule, effect, period, since, until } = filters;
  const length = PERIODS.find(({ value }) => value === period)?.milliseconds;
  return {
    user_id: user || undefined,
    agent_id: agent || undefined,
    tool: tool.trim() || undefined,
    tool_contains: tool_contains.trim() || undefined,
    rule_id: rule || undefined,
    effect: (effect || undefined) as HistoryQuery["effect"],
    ...(length && { since: new Date(Date.now() - length).toISOString() }),
    ...(period === "custom" && { since: since || undefined, until: until || undefined }),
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

import { keepPreviousData, type UseInfiniteQueryResult, useInfiniteQuery } from "@tanstack/react-query";
import { api, type Reply, unwrap } from "../api/index.js";
import { timesOf } from "../ui/index.js";

export type Changes = Omit<Reply<"get", "/api/v1/changes">, "next_cursor">;
export type Change = Changes["items"][number];

export const KINDS: Readonly<Record<Change["kind"], string>> = {
  member: "Member",
  group: "Group",
  key: "Key",
  grant: "Grant",
  pack: "Pack",
  webhook: "Webhook",
  settings: "Settings",
};

export const ACTIONS: Readonly<Record<Change["action"], string>> = {
  created: "Created",
  changed: "Changed",
  removed: "Removed",
};

export const NO_FILTERS = { search: "", kind: "", action: "", who: "", period: "all", since: "", until: "" };
export type Filters = typeof NO_FILTERS;

export function useChanges(filters: Filters): UseInfiniteQueryResult<Changes> {
  const query = {
    search: filters.search.trim() || undefined,
    kind: (filters.kind || undefined) as Change["kind"] | undefined,
    action: (filters.action || undefined) as Change["action"] | undefined,
    actor_id: filters.who || undefined,
  };
  return useInfiniteQuery({
    queryKey: ["changes", filters],
    queryFn: ({ pageParam: cursor }) =>
      unwrap(api.GET("/api/v1/changes", { params: { query: { ...query, ...timesOf(filters), cursor } } })),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ next_cursor }) => next_cursor ?? undefined,
    select: ({ pages }) => ({ items: pages.flatMap(({ items }) => items), actors: pages[0]?.actors ?? [] }),
    placeholderData: keepPreviousData,
  });
}

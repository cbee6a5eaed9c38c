import { keepPreviousData, type UseQueryResult, useQuery } from "@tanstack/react-query";
import { api, type Reply, unwrap } from "../../api/index.js";
import { RULES_KEY } from "../queries.js";

type Runs = Reply<"get", "/api/v1/rules/{id}/test-runs">;
export type Run = Runs["items"][number];

export const POLL_MS = 500;

export const isUnderWay = (run: Run): boolean => run.finished_at === null;

/** A page of a rule's runs, newest first, kept fresh while one of them is under way. */
export function useRuns(id: string, page: number): UseQueryResult<Runs> {
  const params = { path: { id }, query: { page, page_size: 10 } };
  return useQuery({
    queryKey: [RULES_KEY, id, "runs", page],
    queryFn: () => unwrap(api.GET("/api/v1/rules/{id}/test-runs", { params })),
    refetchInterval: ({ state }) => (state.data?.items.some(isUnderWay) ? POLL_MS : false),
    placeholderData: keepPreviousData,
  });
}

import { keepPreviousData, queryOptions, type UseQueryResult, useQuery } from "@tanstack/react-query";
import { api, type Reply, type RequestBody, unwrap } from "../api/index.js";
import { queryClient } from "../api/query-client.js";

export type JudgedRule = Reply<"get", "/api/v1/rules/{id}">;

/** Every query about judged rules starts with this, so that one edit refreshes them all. */
export const RULES_KEY = "judged-rules";

/** All of the workspace's judged rules, newest first. A rule goes by its `statement`. */
export const judgedRulesQuery = queryOptions({
  queryKey: [RULES_KEY, "all"],
  async queryFn(): Promise<JudgedRule[]> {
    const rules = new Map<string, JudgedRule>();
    for (let page = 1; ; page++) {
      const { items, total, page_size } = await unwrap(
        api.GET("/api/v1/rules", { params: { query: { page, page_size: 200 } } }),
      );
      for (const rule of items) rules.set(rule.id, rule);
      if (page * page_size >= total) return [...rules.values()];
    }
  },
});

export const useJudgedRules = (): UseQueryResult<JudgedRule[]> => useQuery(judgedRulesQuery);

export function useRuleSearch(
  body: RequestBody<"post", "/api/v1/search/fulltext">,
): UseQueryResult<Reply<"post", "/api/v1/search/fulltext">> {
  return useQuery({
    queryKey: [RULES_KEY, "search", body],
    queryFn: ({ signal }) => unwrap(api.POST("/api/v1/search/fulltext", { body, signal })),
    placeholderData: keepPreviousData,
  });
}

export const refreshRules = (): Promise<void> => queryClient.invalidateQueries({ queryKey: [RULES_KEY] });

/** The options of a request whose path has one id. */
export const at = (id: string): { params: { path: { id: string } } } => ({ params: { path: { id } } });

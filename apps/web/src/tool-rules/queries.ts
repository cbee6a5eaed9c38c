import type { PolicyDocument } from "@rulebench/policy-core";
import { queryOptions, type UseQueryOptions } from "@tanstack/react-query";
import { api, unwrap } from "../api/index.js";

export interface SavedRules {
  readonly policy: PolicyDocument;
  readonly revision: number;
}

/** The rules in force. */
export const savedRulesQuery = queryOptions({
  queryKey: ["tool-rules"],
  queryFn: (): Promise<SavedRules> => unwrap(api.GET("/api/v1/tool-rules")),
  // A revision never changes, and keeping its objects saves drawing the list again.
  structuralSharing: (old, fresh) =>
    (old as SavedRules | undefined)?.revision === (fresh as SavedRules).revision ? old : fresh,
});

export function revisionQuery(revision: number): UseQueryOptions<SavedRules> {
  return {
    queryKey: ["tool-rule-revision", revision],
    queryFn: () =>
      unwrap(api.GET("/api/v1/tool-rules/revisions/{revision}", { params: { path: { revision } } })),
    staleTime: "static",
  };
}

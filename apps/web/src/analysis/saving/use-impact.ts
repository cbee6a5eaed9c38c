import type { PolicyDocument } from "@rulebench/policy-core";
import type { PolicyDiff } from "@rulebench/policy-core/analysis";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { api, unwrap } from "../../api/index.js";
import { runInBackground } from "../background/run-in-background.js";
import { type Preview, useSearchCatalog } from "../queries.js";

export interface Impact {
  /** Over all possible calls, worked out in this browser. */
  readonly diff: UseQueryResult<PolicyDiff>;
  /** Over recent calls and saved tests, from the service. */
  readonly preview: UseQueryResult<Preview>;
}

/** What saving the draft would do. Nothing is cached, since history and tests move on. */
export function useImpact(saved: PolicyDocument, draft: PolicyDocument): Impact {
  const { tools, isPending } = useSearchCatalog();
  const fresh = { gcTime: 0, refetchOnWindowFocus: false };
  return {
    diff: useQuery({
      ...fresh,
      queryKey: ["policy-diff", saved, draft],
      queryFn: ({ signal }) =>
        runInBackground({ kind: "diff", before: saved, after: draft, options: { tools } }, signal),
      enabled: !isPending,
    }),
    preview: useQuery({
      ...fresh,
      queryKey: ["tool-rules-preview", draft],
      queryFn: ({ signal }) =>
        unwrap(api.POST("/api/v1/tool-rules/preview", { body: { policy: draft }, signal })),
    }),
  };
}

import type { PolicyDocument } from "@rulebench/policy-core";
import type { Finding, PolicyDiff } from "@rulebench/policy-core/analysis";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { api, unwrap } from "../../api/index.js";
import { sameRule } from "../../tool-rules/draft/changes.js";
import { runInBackground } from "../background/run-in-background.js";
import { type Preview, useLintOptions, useSearchCatalog } from "../queries.js";

export interface Impact {
  /** Over all possible calls, worked out in this browser. */
  readonly diff: UseQueryResult<PolicyDiff>;
  /** Over recent calls and saved tests, from the service. */
  readonly preview: UseQueryResult<Preview>;
  /** Lint's warnings on the rules that change, and those that the change brings on others, such as being shadowed. */
  readonly warnings: UseQueryResult<Finding[]>;
}

/** What saving the draft would do. Nothing is cached, since history and tests move on. */
export function useImpact(saved: PolicyDocument, draft: PolicyDocument): Impact {
  const { tools, isPending } = useSearchCatalog();
  const options = useLintOptions();
  const fresh = { gcTime: 0, refetchOnWindowFocus: false };
  return {
    diff: useQuery({
      ...fresh,
      queryKey: ["policy-diff", saved, draft],
      queryFn: ({ signal }) =>
        runInBackground({ kind: "diff", before: saved, after: draft, options: { tools } }, signal),
      enabled: !isPending,
    }),
    warnings: useQuery({
      ...fresh,
      queryKey: ["policy-warnings", saved, draft],
      enabled: options !== undefined,
      async queryFn({ signal }) {
        const lint = (policy: PolicyDocument) =>
          runInBackground({ kind: "lint", policy, options: options ?? {} }, signal);
        const keyOf = ({ rule_id, kind, at }: Finding): string => JSON.stringify([rule_id, kind, at]);
        const earlier = new Map(saved.rules.map((rule) => [rule.id, rule]));
        const unchanged = new Set(
          draft.rules.filter((rule) => sameRule(rule, earlier.get(rule.id))).map(({ id }) => id),
        );
        const known = new Set((await lint(saved)).filter(({ rule_id }) => unchanged.has(rule_id)).map(keyOf));
        return (await lint(draft)).filter(
          (finding) => finding.severity === "warning" && !known.has(keyOf(finding)),
        );
      },
    }),
    preview: useQuery({
      ...fresh,
      queryKey: ["tool-rules-preview", draft],
      queryFn: ({ signal }) =>
        unwrap(api.POST("/api/v1/tool-rules/preview", { body: { policy: draft }, signal })),
    }),
  };
}

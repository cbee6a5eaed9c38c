import { runPolicyTests } from "@rulebench/policy-core/analysis";
import { workspacePolicyOf } from "../deciding/index.js";
import { listPolicyTests } from "../policy-tests/index.js";
import { replayHistory } from "../replays/index.js";
import { ServiceError } from "../requests/index.js";
import type { Service } from "../runtime/index.js";
import { changesBetween } from "../tool-rules/changes.js";
import { getToolRules, readPolicy } from "../tool-rules/index.js";
import type { Preview, PreviewRequest } from "./schemas.js";

/** A preview compiles both policies in the API's own process, and larger ones may not fit its memory. */
const MAX_RULES = 50_000;

/** What saving a draft would do to the rules, to recent calls and to the saved tests. It writes nothing. */
export async function previewToolRules(
  service: Service,
  workspaceId: string,
  { policy, recent = 1000 }: PreviewRequest,
): Promise<Preview> {
  const draft = readPolicy(policy);
  const [saved, tests, { tools }] = await Promise.all([
    getToolRules(service, workspaceId),
    listPolicyTests(service, workspaceId),
    workspacePolicyOf(service, workspaceId),
  ]);
  if (Math.max(draft.rules.length, saved.policy.rules.length) > MAX_RULES) {
    throw new ServiceError(
      "too_large",
      "A preview takes policies of up to 50,000 rules. A larger one can still be saved.",
    );
  }
  const { report, complete } = await replayHistory(service, { workspaceId, draft, saved, limit: recent });
  const { passed, results } = runPolicyTests(draft, tests, { tools });
  const failing = results.filter((result) => !result.passed);
  const underSaved = runPolicyTests(
    saved.policy,
    failing.map(({ test }) => test),
    { tools },
  ).results;
  return {
    revision: saved.revision,
    changes: changesBetween(saved.policy, draft),
    replay: report,
    has_older_calls: !complete,
    tests: {
      passed,
      failures: failing.map(({ test, message = "" }, index) => ({
        test,
        message,
        already_failing: !underSaved[index]?.passed,
      })),
    },
  };
}

import type { CatalogTool } from "@rulebench/policy-core";
import { runPolicyTests } from "@rulebench/policy-core/analysis";
import type { SavedPolicyTest } from "../policy-tests/schemas.js";
import { openStoredPolicy, type PolicyText } from "../tool-rules/read-policy.js";

interface DraftTest {
  readonly draft: PolicyText;
  readonly saved: PolicyText;
  readonly tests: readonly SavedPolicyTest[];
  readonly tools: readonly CatalogTool[];
}

interface Failure {
  test: SavedPolicyTest;
  message: string;
  already_failing: boolean;
}

export function testDraft({ draft, saved, tests, tools }: DraftTest): {
  passed: number;
  failures: Failure[];
} {
  // With no test to run, a policy is not worth compiling.
  const run = (policy: PolicyText, chosen: readonly SavedPolicyTest[]) =>
    chosen.length === 0 ? [] : runPolicyTests(openStoredPolicy(policy), chosen, { tools }).results;
  const failing = run(draft, tests).filter(({ passed }) => !passed);
  const underSaved = run(
    saved,
    failing.map(({ test }) => test),
  );
  return {
    passed: tests.length - failing.length,
    failures: failing.map(({ test, message = "" }, index) => ({
      test,
      message,
      already_failing: !underSaved[index]?.passed,
    })),
  };
}

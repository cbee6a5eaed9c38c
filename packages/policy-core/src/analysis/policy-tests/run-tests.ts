import { CallError } from "../../format/errors.js";
import { quote } from "../../format/json-values.js";
import { nearestName } from "../../format/nearest-name.js";
import {
  type CatalogTool,
  compilePolicy,
  type Decision,
  type Explanation,
  type Policy,
} from "../../index.js";
import { tryDecide } from "../calls.js";
import type { PolicyTest } from "../schemas.js";

export interface PolicyTestResult<Test> {
  test: Test;
  passed: boolean;
  /** Absent if the call was refused. */
  decision?: Decision;
  /** Why it failed. */
  message?: string;
  /** The trace of a failed test. It is worked out when first read, since a long policy has long traces. */
  readonly explanation?: Explanation;
}

export interface PolicyTestRun<Test> {
  passed: number;
  failed: number;
  /** In the order of the tests. */
  results: PolicyTestResult<Test>[];
  /** The ids of the enabled rules that decide no test's call. */
  unreached: string[];
}

function describeOutcome({ effect, rule_id }: PolicyTest["expect"]): string {
  if (rule_id === undefined) return effect;
  return `${effect} by ${rule_id === null ? "the default" : quote(rule_id)}`;
}

function noteOnRule(id: string | null | undefined, { document: { rules } }: Policy): string {
  if (typeof id !== "string") return "";
  const rule = rules.find((each) => each.id === id);
  if (rule) return rule.enabled === false ? ` ${quote(id)} is disabled.` : "";
  const nearest = nearestName(
    id,
    rules.map((each) => each.id),
  );
  return ` The policy has no rule ${quote(id)}.${nearest ? ` Did you mean ${quote(nearest)}?` : ""}`;
}

function runTest<Test extends PolicyTest>(test: Test, policy: Policy): PolicyTestResult<Test> {
  const { call, answers, expect } = test;
  const decision = tryDecide(policy, call, answers);
  if (decision instanceof CallError)
    return { test, passed: false, message: `The call was refused. ${decision.message}` };
  const isExpectedRule = expect.rule_id === undefined || expect.rule_id === decision.rule_id;
  if (decision.effect === expect.effect && isExpectedRule) return { test, passed: true, decision };
  let explanation: Explanation | undefined;
  return {
    test,
    passed: false,
    decision,
    message: `Expected ${describeOutcome(expect)}, but got ${describeOutcome(decision)}.${noteOnRule(expect.rule_id, policy)}`,
    get explanation() {
      explanation ??= policy.explain(call, { answers });
      return explanation;
    },
  };
}

/**
 * Decides each test's call and compares it with what the test expects. It runs no classifier.
 *
 * @example
 * const { failed, unreached } = runPolicyTests(document, tests);
 * @throws PolicyError if the document is not a valid policy.
 */
export function runPolicyTests<Test extends PolicyTest>(
  document: unknown,
  tests: readonly Test[],
  { tools }: { tools?: readonly CatalogTool[] } = {},
): PolicyTestRun<Test> {
  const policy = compilePolicy(document, { tools });
  const results = tests.map((test) => runTest(test, policy));
  const reached = new Set(results.map(({ decision }) => decision?.rule_id));
  const passed = results.filter((result) => result.passed).length;
  return {
    passed,
    failed: results.length - passed,
    results,
    unreached: policy.document.rules
      .filter(({ id, enabled }) => enabled !== false && !reached.has(id))
      .map(({ id }) => id),
  };
}

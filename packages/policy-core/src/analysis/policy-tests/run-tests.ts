import { CallError } from "../../format/errors.js";
import { jsonInKeyOrder, quote } from "../../format/json-values.js";
import { nearestName } from "../../format/nearest-name.js";
import {
  type CatalogTool,
  compilePolicy,
  type Decision,
  type Explanation,
  type Policy,
  redactOutcome,
} from "../../index.js";
import { unknownName } from "../../loading/reader.js";
import { USER_MESSAGES } from "../../memory/recalled.js";
import type { PolicyTest } from "../schemas.js";
import { playTest } from "./play-test.js";

export interface PolicyTestResult<Test> {
  test: Test;
  passed: boolean;
  /** Absent if the call was refused. */
  decision?: Decision;
  /** Its place in `earlier`, from 0, if it was one of those calls that failed. */
  step?: number;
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

function noteOnStandIns({ earlier = [], memory }: PolicyTest, policy: Policy): string | undefined {
  const known = [...Object.keys(policy.document.memory ?? {}), USER_MESSAGES];
  const names = [...earlier.map((step) => step.memory), memory].flatMap((each) => Object.keys(each ?? {}));
  const stray = names.find((name) => !known.includes(name));
  return stray === undefined ? undefined : unknownName(stray, "a memory of this policy", known, "").message;
}

function mismatch(expect: PolicyTest["expect"], decision: Decision, policy: Policy): string | undefined {
  if (
    decision.effect !== expect.effect ||
    (expect.rule_id !== undefined && expect.rule_id !== decision.rule_id)
  )
    return `Expected ${describeOutcome(expect)}, but got ${describeOutcome(decision)}.${noteOnRule(expect.rule_id, policy)}`;
  const [wanted, got] = [expect, decision].map(
    ({ monitored = [] }) => monitored.map(quote).join(", ") || "no rule",
  );
  return expect.monitored && wanted !== got
    ? `Expected it to be monitored by ${wanted}, but it was by ${got}.`
    : undefined;
}

function resultMismatch(
  expect: PolicyTest["expect"],
  { redact }: Decision,
  result: unknown,
): string | undefined {
  if (expect.result === undefined) return undefined;
  const wanted = jsonInKeyOrder(expect.result);
  const got = jsonInKeyOrder(redactOutcome(redact, { status: "succeeded", result }).result);
  return wanted === got ? undefined : `Expected the model to get ${wanted}, but it got ${got}.`;
}

/** `reached` gets the rules that decide, or monitor, a call of which something is expected. */
function runTest<Test extends PolicyTest>(
  test: Test,
  policy: Policy,
  reached: Set<string | null>,
): PolicyTestResult<Test> {
  const stray = noteOnStandIns(test, policy);
  if (stray) return { test, passed: false, message: stray };
  let last: Decision | undefined;
  try {
    for (const { index, call, expect, result, inputs, run } of playTest(test, policy)) {
      const decision = policy.decide(call, inputs);
      last = decision;
      if (expect) for (const id of [decision.rule_id, ...(decision.monitored ?? [])]) reached.add(id);
      const message =
        expect && (mismatch(expect, decision, policy) ?? resultMismatch(expect, decision, result));
      if (!message) {
        run(decision.effect);
        continue;
      }
      let explanation: Explanation | undefined;
      return {
        test,
        passed: false,
        decision,
        ...(index !== undefined && { step: index }),
        message: index === undefined ? message : `Step ${index + 1}: ${message}`,
        get explanation() {
          explanation ??= policy.explain(call, inputs);
          return explanation;
        },
      };
    }
  } catch (error) {
    if (error instanceof CallError)
      return { test, passed: false, message: `The call was refused. ${error.message}` };
    throw error;
  }
  return { test, passed: true, decision: last };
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
  const reached = new Set<string | null>();
  const results = tests.map((test) => runTest(test, policy, reached));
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

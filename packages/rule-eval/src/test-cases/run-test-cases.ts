import { isJudgeInputError } from "../input/input.js";
import { judge } from "../judging/judge.js";
import type { Judgement } from "../judging/judgement.js";
import { mapConcurrently } from "../judging/map-concurrently.js";
import { addUsage, type Model } from "../model/model.js";
import { isModelError } from "../model/model-error.js";
import type { Rule } from "../rules/rule.js";
import { inputOfTestCase, type TestCase, type TestResult } from "./test-case.js";

export interface RunOptions {
  /** How many times to judge each case. It passes only if every verdict is the expected one. */
  repeat?: number;
  signal?: AbortSignal;
}

export interface TestSummary<T extends TestResult = TestResult> {
  total: number;
  passing: number;
  failing: number;
  errors: number;
  /** `passing` out of `total`, from 0 to 1; `null` with no cases. */
  pass_rate: number | null;
  results: T[];
  diverging: T[];
  unstable: T[];
}

/** The result of a case that got no verdict. */
export function erredResult({ name, expected_verdict }: TestCase, error: string): TestResult {
  const nothing = { reasoning: "", locations: [], verdicts: [], unstable: false, model_ids: [] };
  return { name, expected_verdict, actual_verdict: null, passing: false, error, ...nothing };
}

/** Judges one case afresh. A failure of the model is the result's `error`, and never a pass. */
export async function runTestCase(
  model: Model,
  rule: Rule,
  testCase: TestCase,
  { repeat = 1, signal }: RunOptions = {},
): Promise<TestResult> {
  const { name, expected_verdict } = testCase;
  if (!(repeat >= 1)) throw new RangeError(`repeat must be at least 1, not ${repeat}.`);
  const judgements: Judgement[] = [];
  try {
    while (judgements.length < repeat)
      judgements.push(await judge(model, rule, inputOfTestCase(testCase), { signal }));
  } catch (error) {
    if (isModelError(error) || isJudgeInputError(error)) return erredResult(testCase, error.message);
    throw error;
  }
  const verdicts = judgements.map(({ verdict }) => verdict);
  const shown =
    judgements.find(({ verdict }) => verdict !== expected_verdict) ?? (judgements[0] as Judgement);
  return {
    name,
    expected_verdict,
    actual_verdict: shown.verdict,
    passing: shown.verdict === expected_verdict,
    reasoning: shown.reasoning,
    locations: shown.locations,
    error: null,
    verdicts,
    unstable: new Set(verdicts).size > 1,
    model_ids: addUsage(judgements.map(({ usage }) => usage)).model_ids,
  };
}

export function summarizeResults<T extends TestResult>(results: T[]): TestSummary<T> {
  const passing = results.filter((result) => result.passing).length;
  const diverging = results.filter((result) => !result.passing && result.error === null);
  return {
    total: results.length,
    passing,
    failing: diverging.length,
    errors: results.length - passing - diverging.length,
    pass_rate: results.length > 0 ? passing / results.length : null,
    results,
    diverging,
    unstable: results.filter((result) => result.unstable),
  };
}

/** Judges each case against its own rule, several at a time. The results keep the order of the cases. */
export async function runTestCases(
  model: Model,
  cases: readonly (TestCase & { rule: Rule })[],
  options: RunOptions & { concurrency?: number; onResult?: (result: TestResult) => void } = {},
): Promise<TestSummary> {
  const { concurrency = 16, repeat, onResult } = options;
  const results = await mapConcurrently(
    cases,
    { limit: concurrency, signal: options.signal },
    async (each, signal) => {
      const result = await runTestCase(model, each.rule, each, { repeat, signal });
      onResult?.(result);
      return result;
    },
  );
  return summarizeResults(results);
}

import { connectModels } from "@rulebench/connectors";
import { type Rule, runTestCases, type TestCase, type TestResult } from "@rulebench/rule-eval";
import { startProgress } from "../terminal/progress.js";

/** Judges cases in this process, with the model that the environment names. The results keep their order. */
export async function runLocally(
  cases: readonly (TestCase & { rule: Rule })[],
  repeat?: number,
): Promise<TestResult[]> {
  const models = connectModels(process.env);
  const { concurrency } = models.requireSettings();
  const progress = startProgress();
  let done = 0;
  const onResult = (): void => {
    done++;
    progress.update(() => `${done} of ${cases.length} cases judged`);
  };
  const { results } = await runTestCases(models.ask, cases, { concurrency, repeat, onResult }).finally(
    progress.clear,
  );
  return results;
}

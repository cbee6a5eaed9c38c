import { summarizeResults, type TestResult } from "@rulebench/rule-eval";
import { EXIT, exitWith, InputError } from "../exit.js";
import { nameOf } from "../input/files.js";
import { type JunitCase, writeJunit } from "../reports/junit.js";
import { paint } from "../terminal/colour.js";
import { print } from "../terminal/output.js";
import { counted, printable, printableJson } from "../terminal/printable.js";
import { type LabelledCase, readLabelledCases } from "./labelled-cases.js";
import { readRulesFile } from "./rules-file.js";
import { runLocally } from "./run-locally.js";
import { runOnService, type ServiceRunOptions, type Suite } from "./run-on-service.js";
import { indented } from "./wording.js";

export interface TestOptions extends ServiceRunOptions {
  readonly junit?: string;
  readonly json?: boolean;
}

type Plan = { name: string; cases: Omit<LabelledCase, "violation_lines">[] };

async function plansIn(file: string): Promise<Plan[]> {
  if (/\.(jsonl|ndjson)$/i.test(file)) return [{ name: nameOf(file), cases: await readLabelledCases(file) }];
  const rules = await readRulesFile(file);
  return rules.map((rule) => ({ name: rule.id, cases: rule.test_cases.map((each) => ({ ...each, rule })) }));
}

async function runFiles(files: readonly string[], { rule: wanted, repeat }: TestOptions): Promise<Suite[]> {
  const all: Plan[] = [];
  for (const file of files) {
    const plans = (await plansIn(file)).filter(({ cases }) => cases.length > 0);
    if (plans.length === 0) throw new InputError(`There are no test cases in ${nameOf(file)}.`);
    all.push(...plans);
  }
  const missing = wanted?.find((id) => !all.some(({ name }) => name === id));
  if (missing !== undefined) throw new InputError(`There is no rule "${missing}" with test cases.`);
  const plans = all.filter(({ name }) => wanted?.includes(name) ?? true);
  const results = await runLocally(
    plans.flatMap(({ cases }) => cases),
    repeat,
  );
  return plans.map(({ name, cases }) => ({ name, results: results.splice(0, cases.length) }));
}

function problemOf(result: TestResult): JunitCase["problem"] {
  if (result.error !== null) return { kind: "error", message: result.error };
  if (result.passing) return undefined;
  const got = result.unstable ? `${result.verdicts.join(", ")} (unstable)` : result.actual_verdict;
  return {
    kind: "failure",
    message: `Expected ${result.expected_verdict}, got ${got}.`,
    details: result.reasoning,
  };
}

function printSuite({ name, results }: Suite): void {
  const { passing, total } = summarizeResults(results);
  print(
    `${passing === total ? paint("green", "PASS") : paint("red", "FAIL")} ${printable(name)}: ${passing} of ${total}`,
  );
  for (const result of results) {
    const problem = problemOf(result);
    if (!problem) continue;
    print(
      `  ${printable(result.name)}: ${problem.kind === "error" ? "No verdict. " : ""}${printable(problem.message)}`,
    );
    if (problem.details) print(indented(problem.details, "    "));
  }
}

export async function testRules(files: string[], options: TestOptions): Promise<void> {
  if (files.length === 0 && !options.url) {
    throw new InputError("Name a file of rules with test cases, or a service with --url or RULEBENCH_URL.");
  }
  const suites = files.length > 0 ? await runFiles(files, options) : await runOnService(options);
  const { total, passing, failing, errors, pass_rate } = summarizeResults(
    suites.flatMap(({ results }) => results),
  );
  if (total === 0) throw new InputError("No rule on the service has test cases.");

  if (options.json) print(printableJson({ total, passing, failing, errors, pass_rate, suites }));
  else {
    suites.forEach(printSuite);
    print(
      `\n${counted(total, "case")}: ${passing} passing, ${failing} failing, ${counted(errors, "error")}.`,
    );
  }
  if (options.junit) {
    const toCase = (result: TestResult): JunitCase => ({ name: result.name, problem: problemOf(result) });
    await writeJunit(
      options.junit,
      suites.map(({ name, results }) => ({ name, cases: results.map(toCase) })),
    );
  }
  if (failing > 0) exitWith(EXIT.failed);
  if (errors > 0) exitWith(EXIT.badInput);
}

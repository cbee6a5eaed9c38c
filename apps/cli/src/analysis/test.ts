import { stripVTControlCharacters } from "node:util";
import { unwrap } from "@rulebench/client";
import { type PolicyTestResult, runPolicyTests } from "@rulebench/policy-core/analysis";
import type { Command } from "commander";
import { EXIT, exitWith, InputError } from "../exit.js";
import { traceLines } from "../explain/trace.js";
import { readPolicyDocument } from "../input/policy-file.js";
import { type JunitCase, type JunitSuite, writeJunit } from "../reports/junit.js";
import { paint } from "../terminal/colour.js";
import { print } from "../terminal/output.js";
import { counted, printable, printableJson } from "../terminal/printable.js";
import {
  addCatalogOptions,
  type CatalogOptions,
  connect,
  readCatalog,
  refuseRepeatedStandardInput,
} from "./inputs.js";
import { type PlacedTest, readTestFiles } from "./test-files.js";
import { callLines } from "./wording.js";

interface Options extends CatalogOptions {
  readonly policy: string;
  readonly junit?: string;
  readonly strict?: boolean;
  readonly json?: boolean;
}

type Result = PolicyTestResult<PlacedTest>;

const MOST_UNREACHED = 30;

export function define(command: Command): void {
  command
    .description("Decide each test's call, and compare it with the effect and rule that the test expects.")
    .argument("[files...]", "tests, YAML or JSON")
    .requiredOption("--policy <file>", "the policy, YAML or JSON")
    .option("--junit <file>", "also write a JUnit XML report")
    .option("--strict", "exit 1 if a rule decides no test")
    .option("--json", "print the results as JSON");
  addCatalogOptions(command, "also run the workspace's saved tests, and use its catalog").action(test);
}

async function readTests(files: readonly string[], options: Options): Promise<PlacedTest[]> {
  const tests = await readTestFiles(files);
  if (!options.workspace) return tests;
  const { items } = await unwrap(connect(options).GET("/api/v1/policy-tests"));
  return [...tests, ...items.map((each) => ({ ...each, file: "workspace" }))];
}

async function test(files: readonly string[], options: Options): Promise<void> {
  refuseRepeatedStandardInput([options.policy, ...files, options.catalog]);
  const document = await readPolicyDocument(options.policy);
  const tests = await readTests(files, options);
  if (tests.length === 0 && files.length === 0) {
    throw new InputError(
      options.workspace
        ? "The workspace has no saved tests."
        : "Name a file of tests, or run the saved ones with --workspace.",
    );
  }
  const { passed, failed, results, unreached } = runPolicyTests(document, tests, await readCatalog(options));

  if (options.json) {
    const rows = results.map(({ test: { name, file, line }, ...result }) => ({
      name,
      file,
      line,
      ...result,
    }));
    print(printableJson({ passed, failed, results: rows, unreached }));
  } else {
    for (const result of results) if (!result.passed) print(failureLines(result).join("\n"));
    if (unreached.length > 0) {
      const more = unreached.length > MOST_UNREACHED ? ` and ${unreached.length - MOST_UNREACHED} more` : "";
      print(
        `No test reaches ${counted(unreached.length, "rule")}: ${printable(unreached.slice(0, MOST_UNREACHED).join(", "))}${more}\n`,
      );
    }
    if (tests.length === 0)
      print("The workspace had no saved tests when it was pulled, so nothing was tested.");
    else print(paint("bold", `${counted(results.length, "test")}: ${passed} passed, ${failed} failed`));
  }
  if (options.junit !== undefined)
    await writeJunit(options.junit, junitSuites(results, options.strict ? unreached : []));
  if (failed > 0 || (options.strict && unreached.length > 0)) exitWith(EXIT.failed);
}

const detailLines = ({ test, step, explanation }: Result): string[] => [
  ...callLines(test.earlier?.[step ?? -1]?.call ?? test.call),
  ...(explanation ? traceLines(explanation) : []),
];

function failureLines(result: Result): string[] {
  const { name, file, line } = result.test;
  const heading = `${paint("red", "FAIL")} ${printable(`${file}${line ? `:${line}` : ""}: ${name}`)}`;
  return [
    heading,
    ...[printable(result.message ?? ""), ...detailLines(result)].map((text) => `  ${text}`),
    "",
  ];
}

function junitSuites(results: readonly Result[], unreached: readonly string[]): JunitSuite[] {
  const toCase = (result: Result): JunitCase => {
    const {
      test: { name },
      message = "",
      decision,
    } = result;
    if (result.passed) return { name };
    const details = stripVTControlCharacters(detailLines(result).join("\n"));
    return { name, problem: { kind: decision ? "failure" : "error", message, details } };
  };
  const suites = [...new Set(results.map(({ test: { file } }) => file))].map((name) => ({
    name,
    cases: results.filter(({ test: { file } }) => file === name).map(toCase),
  }));
  const untested = unreached.map(
    (name): JunitCase => ({ name, problem: { kind: "failure", message: "No test reaches this rule." } }),
  );
  return untested.length > 0 ? [...suites, { name: "rules", cases: untested }] : suites;
}

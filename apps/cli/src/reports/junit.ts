import { writeText } from "../input/files.js";
import { escaped } from "../terminal/printable.js";

export interface JunitCase {
  readonly name: string;
  readonly seconds?: number;
  /** Absent for a pass. A `failure` is a wrong answer; an `error` is no answer. */
  readonly problem?: {
    readonly kind: "failure" | "error" | "skipped";
    readonly message: string;
    readonly details?: string;
  };
}

export interface JunitSuite {
  readonly name: string;
  readonly cases: readonly JunitCase[];
}

/** Writes the JUnit XML report that CI systems read. */
export async function writeJunit(file: string, suites: readonly JunitSuite[]): Promise<void> {
  const lines = [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites ${totals(suites.flatMap((suite) => suite.cases))}>`,
    ...suites.flatMap((suite) => [
      // The schema that strict readers check against allows `skipped` here, and not on the root.
      `  <testsuite name="${attribute(suite.name)}" ${totals(suite.cases)} skipped="${count(suite.cases, "skipped")}">`,
      ...suite.cases.map((testCase) => caseElement(suite.name, testCase)),
      "  </testsuite>",
    ]),
    "</testsuites>",
  ];
  await writeText(file, `${lines.join("\n")}\n`);
}

const count = (cases: readonly JunitCase[], kind: string): number =>
  cases.filter(({ problem }) => problem?.kind === kind).length;

const totals = (cases: readonly JunitCase[]): string =>
  `tests="${cases.length}" failures="${count(cases, "failure")}" errors="${count(cases, "error")}"`;

function caseElement(suite: string, { name, seconds, problem }: JunitCase): string {
  const time = seconds === undefined ? "" : ` time="${seconds.toFixed(3)}"`;
  const opening = `    <testcase classname="${attribute(suite)}" name="${attribute(name)}"${time}`;
  if (!problem) return `${opening}/>`;
  const { kind, message, details = "" } = problem;
  return `${opening}>\n      <${kind} message="${attribute(message)}">${content(details)}</${kind}>\n    </testcase>`;
}

const characterReference = (character: string): string => `&#${character.charCodeAt(0)};`;

// XML 1.0 has no way at all to write most control characters or half a surrogate pair.
function content(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]|[\p{Cs}\ufffe\uffff]/gu, escaped).replace(/[<>&"]/g, characterReference);
}

function attribute(text: string): string {
  return content(text).replace(/[\n\t]/g, characterReference);
}

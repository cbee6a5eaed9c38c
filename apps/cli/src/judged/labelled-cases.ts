import { isObject, type Problem } from "@rulebench/policy-core";
import { schemaProblems } from "@rulebench/policy-core/schemas";
import { parseYaml } from "@rulebench/policy-core/yaml";
import {
  type Rule,
  RuleSchema,
  spellKeywords,
  type TestCase,
  toTestCase,
  WrittenTestCaseSchema,
} from "@rulebench/rule-eval";
import { type Static, Type } from "@sinclair/typebox";
import { readJsonLines } from "../input/json-lines.js";
import { problemsError } from "../input/policy-file.js";

const MOST_PROBLEMS = 50;

const { input_type, sample_input, expected_verdict } = WrittenTestCaseSchema.properties;

/** Other fields are allowed, and never reach the model: they often give the label away. */
const Line = Type.Object({
  id: Type.Optional(Type.Union([Type.String(), Type.Integer()])),
  name: Type.Optional(Type.String()),
  rule: RuleSchema,
  input_type,
  sample_input,
  expected_verdict,
  violation_lines: Type.Optional(Type.Union([Type.Array(Type.Integer()), Type.Null()])),
});

export type LabelledCase = TestCase & { rule: Rule; violation_lines: number[] };

const withRuleObject = (value: unknown): unknown =>
  isObject(value) && typeof value.rule === "string" ? { ...value, rule: { statement: value.rule } } : value;

/** Facts are read as a rules file's are, so that a number such as 1.10 reaches the model as it was typed. */
function parseCase(text: string): unknown {
  const value: unknown = JSON.parse(text);
  if (!isObject(value) || !isObject(value.sample_input)) return value;
  const typed = parseYaml(text, { numbersAsTyped: true });
  return typed.ok && isObject(typed.value.data)
    ? { ...value, sample_input: typed.value.data.sample_input }
    : value;
}

/** The cases in a JSON Lines file. A bad line stops everything, before any request to the model is paid for. */
export async function readLabelledCases(file: string): Promise<LabelledCase[]> {
  const cases: LabelledCase[] = [];
  const problems: Problem[] = [];
  for await (const entry of readJsonLines(file, parseCase)) {
    if (problems.length >= MOST_PROBLEMS) break;
    const { line } = entry;
    if (entry.problem !== undefined) {
      problems.push({ line, path: "", message: entry.problem });
      continue;
    }
    const value = spellKeywords(Line, withRuleObject(entry.value)) as Static<typeof Line>;
    problems.push(...schemaProblems(Line, value).map((problem) => ({ ...problem, line })));
    if (problems.length > 0) continue;
    const name = String(value.name ?? value.id ?? `line ${line}`);
    cases.push({
      ...toTestCase({ ...value, name }),
      rule: value.rule,
      violation_lines: value.violation_lines ?? [],
    });
  }
  if (problems.length > 0) throw problemsError(file, problems);
  return cases;
}

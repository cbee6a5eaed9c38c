import type { Problem } from "@rulebench/policy-core";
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
import { readText } from "../input/files.js";
import { problemsError } from "../input/policy-file.js";

const closed = { additionalProperties: false };

const Rules = Type.Array(
  Type.Object(
    {
      id: Type.Optional(Type.String({ minLength: 1, maxLength: 200 })),
      ...RuleSchema.properties,
      test_cases: Type.Optional(Type.Array(WrittenTestCaseSchema)),
    },
    closed,
  ),
  { minItems: 1 },
);
const RulesFile = Type.Object({ rules: Rules }, closed);

export type FileRule = Rule & { id: string; test_cases: TestCase[] };

function repeatedIds(rules: readonly FileRule[], list: string): Problem[] {
  const seen = new Set<string>();
  return rules.flatMap(({ id }, index) => {
    const isRepeat = seen.has(id);
    seen.add(id);
    return isRepeat ? { path: `${list}[${index}].id`, message: `An earlier rule has the id "${id}".` } : [];
  });
}

/** The rules in a YAML or JSON file, under `rules` or as a bare list, or an error that lists every problem. */
export async function readRulesFile(file: string): Promise<FileRule[]> {
  const parsed = parseYaml(await readText(file), { numbersAsTyped: true });
  if (!parsed.ok) throw problemsError(file, parsed.problems);
  const { data, locate } = parsed.value;
  const refuse = (problems: Problem[]): void => {
    if (problems.length > 0)
      throw problemsError(
        file,
        problems.map((problem) => ({ ...problem, ...locate(problem.path) })),
      );
  };

  const isBare = Array.isArray(data);
  const schema = isBare ? Rules : RulesFile;
  const value = spellKeywords(schema, data ?? {});
  refuse(schemaProblems(schema, value));
  const written = isBare ? (value as Static<typeof Rules>) : (value as Static<typeof RulesFile>).rules;
  const rules = written.map(({ id, test_cases = [], ...rule }, index) => ({
    ...rule,
    id: id ?? `rule-${index + 1}`,
    test_cases: test_cases.map(toTestCase),
  }));
  refuse(repeatedIds(rules, isBare ? "" : "rules"));
  return rules;
}

import { type Static, Type } from "@sinclair/typebox";
import { askForJson } from "../model/ask-for-json.js";
import type { Model } from "../model/model.js";
import { PROMPTS } from "../prompts/index.js";
import { describeRule, type Rule } from "../rules/rule.js";
import { type TestCase, TestCaseSchema, toTestCase } from "./test-case.js";

export const SuggestionSchema = Type.Object({
  sample_input: Type.String({ pattern: "\\S" }),
  description: Type.String(),
});

const GeneratedSchema = Type.Object({
  test_cases: Type.Array(Type.Object(TestCaseSchema.properties), { minItems: 1 }),
});

export type Suggestion = Static<typeof SuggestionSchema>;

/** Has the model write an input that should be denied or, with `violating: false`, allowed. */
export async function suggestInput(
  model: Model,
  rule: Rule,
  options: { inputMode?: "code" | "scenario"; violating?: boolean; signal?: AbortSignal } = {},
): Promise<Suggestion> {
  const { inputMode = "code", violating = true, signal } = options;
  const form = inputMode === "code" ? "code" : "a scenario";
  const aim = violating
    ? "clearly breaches the rule, to get DENY"
    : "clearly complies with the rule, to get ALLOW";
  const { answer } = await askForJson(model, {
    instructions: `${PROMPTS.suggestInput}\n\nThis time, write ${form} that ${aim}.`,
    data: { rule: describeRule(rule) },
    schema: SuggestionSchema,
    signal,
  });
  return { sample_input: answer.sample_input, description: answer.description };
}

/** Has the model write up to `count` cases that probe a rule's edges. Their expected verdicts are its own. */
export async function generateTestCases(
  model: Model,
  rule: Rule,
  options: { count?: number; existingNames?: readonly string[]; signal?: AbortSignal } = {},
): Promise<TestCase[]> {
  const { count = 6, existingNames = [], signal } = options;
  const { answer } = await askForJson(model, {
    instructions: `${PROMPTS.generateTestCases}\n\nThis time, write exactly ${count}.`,
    data: {
      rule: describeRule(rule),
      ...(existingNames.length > 0 && { existing_cases: existingNames.join("\n") }),
    },
    schema: GeneratedSchema,
    signal,
  });
  return answer.test_cases.slice(0, count).map(toTestCase);
}

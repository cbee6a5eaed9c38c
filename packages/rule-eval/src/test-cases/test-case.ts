import { type Static, Type } from "@sinclair/typebox";
import type { JudgeInput } from "../input/input.js";
import { LocationSchema } from "../judging/judgement.js";
import { keywordSchema, VerdictSchema } from "../rules/keywords.js";

export const TestCaseSchema = Type.Object(
  {
    name: Type.String({ pattern: "\\S", maxLength: 300 }),
    input_type: keywordSchema(["code", "facts"]),
    sample_input: Type.String({ pattern: "\\S" }),
    expected_verdict: VerdictSchema,
  },
  { additionalProperties: false },
);

/** A case as people write it, in a file or a request. */
export const WrittenTestCaseSchema = Type.Object(
  {
    ...TestCaseSchema.properties,
    input_type: Type.Optional(TestCaseSchema.properties.input_type),
    sample_input: Type.Union([
      TestCaseSchema.properties.sample_input,
      Type.Record(Type.String(), Type.Unknown()),
    ]),
  },
  { additionalProperties: false },
);

export const TestResultSchema = Type.Object({
  name: Type.String(),
  expected_verdict: VerdictSchema,
  actual_verdict: Type.Union([VerdictSchema, Type.Null()], { description: "null when there was an error." }),
  passing: Type.Boolean(),
  reasoning: Type.String(),
  locations: Type.Array(LocationSchema),
  error: Type.Union([Type.String(), Type.Null()]),
  verdicts: Type.Array(VerdictSchema, { description: "One for each repeat." }),
  unstable: Type.Boolean({ description: "The repeats disagreed." }),
  model_ids: Type.Array(Type.String()),
});

export type TestCase = Static<typeof TestCaseSchema>;
export type TestResult = Static<typeof TestResultSchema>;

export type WrittenTestCase = Static<typeof WrittenTestCaseSchema>;

/** With no `input_type`, text is code and an object is facts. An object is kept as its JSON text. */
export function toTestCase({ name, input_type, sample_input, expected_verdict }: WrittenTestCase): TestCase {
  const isText = typeof sample_input === "string";
  return {
    name,
    input_type: input_type ?? (isText ? "code" : "facts"),
    sample_input: isText ? sample_input : JSON.stringify(sample_input),
    expected_verdict,
  };
}

export function inputOfTestCase(testCase: Pick<TestCase, "input_type" | "sample_input">): JudgeInput {
  return testCase.input_type === "code" ? { code: testCase.sample_input } : { facts: testCase.sample_input };
}

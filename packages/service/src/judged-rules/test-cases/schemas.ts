import { TestCaseSchema, TestResultSchema, WrittenTestCaseSchema } from "@rulebench/rule-eval";
import { type Static, Type } from "@sinclair/typebox";
import { Input, Nullable, OneOf, Revision, Timestamp } from "../../requests/index.js";

export const RuleTestCaseEdit = Type.Partial(
  Input({
    ...WrittenTestCaseSchema.properties,
    revision: { ...Revision, description: "Send the one that you edited, to get 409 if it is stale." },
  }),
);

export const RuleTestCase = Type.Object({
  id: Type.String(),
  rule_id: Type.String(),
  revision: Revision,
  ...TestCaseSchema.properties,
  source: OneOf(["manual", "historical", "generated"]),
  model_labelled: Type.Boolean({
    description: "A model chose the expected verdict, and nobody has set it since.",
  }),
  last_result: TestResultSchema.properties.actual_verdict,
  passing: Nullable(Type.Boolean()),
  last_reasoning: Nullable(Type.String()),
  last_error: Nullable(Type.String()),
  last_run_at: Nullable(Timestamp),
  stale: Type.Boolean({ description: "The rule has been edited since the last result." }),
  created_at: Timestamp,
});
export type RuleTestCase = Static<typeof RuleTestCase>;

export const RuleTestCaseCount = Input({
  count: Type.Optional(Type.Integer({ minimum: 1, maximum: 50, description: "6 by default." })),
});

import { type Static, Type } from "@sinclair/typebox";
import { closed } from "../schemas/building-blocks.js";
import { CallUserSchema, ToolCallSchema } from "../schemas/call.js";
import { ClassifierAnswerSchema } from "../schemas/decision.js";
import { inAnyCase } from "../schemas/editor-schema.js";
import { EffectSchema } from "../schemas/policy.js";

const ruleId = (description: string) => Type.Union([Type.String(), Type.Null()], { description });

const testFields = {
  name: Type.String({ minLength: 1, description: "What the test shows." }),
  answers: Type.Optional(
    Type.Array(ClassifierAnswerSchema, { description: "What classifiers say. A test runs none of them." }),
  ),
  expect: Type.Object(
    {
      effect: EffectSchema,
      rule_id: Type.Optional(
        ruleId("The rule that must decide, or null for the default. Left out, any may."),
      ),
    },
    closed,
  ),
};

export const PolicyTestSchema = Type.Object({ ...testFields, call: ToolCallSchema }, closed);
export type PolicyTest = Static<typeof PolicyTestSchema>;

const partialCallFields = {
  ...Type.Partial(ToolCallSchema).properties,
  user: Type.Optional(Type.Partial(CallUserSchema)),
};

/** A test as people write it, in which a call needs only its tool. */
export const WrittenPolicyTestSchema = Type.Object(
  { ...testFields, call: Type.Object(partialCallFields, closed) },
  closed,
);

const PolicyTestFileSchema = Type.Object(
  {
    $schema: Type.Optional(Type.String({ description: "For editors." })),
    version: Type.Optional(Type.Literal(1)),
    defaults: Type.Optional(
      Type.Object(partialCallFields, { ...closed, description: "For what a call leaves out." }),
    ),
    tests: Type.Array(WrittenPolicyTestSchema, { minItems: 1 }),
  },
  closed,
);
export type PolicyTestFile = Static<typeof PolicyTestFileSchema>;

/** The JSON Schema of a test file. `policy-tests.schema.json` is a copy, for editors. */
export const policyTestFileSchema = (): Record<string, unknown> => ({
  $schema: "http://json-schema.org/draft-07/schema#",
  title: "Rulebench policy tests",
  ...JSON.parse(JSON.stringify(PolicyTestFileSchema), inAnyCase),
});

const effects = { before: EffectSchema, after: EffectSchema };
const deciders = {
  before_rule_id: ruleId("Null where the default decided."),
  after_rule_id: ruleId("Null where the default decides."),
};
const flips = { flipped: Type.Integer(), newly_allowed: Type.Integer() };

const ReplayExampleSchema = Type.Object({
  id: Type.Optional(Type.String({ description: "The id of the call's record." })),
  call: ToolCallSchema,
  masked: Type.Optional(Type.Array(Type.String())),
  ...effects,
  ...deciders,
});
export type ReplayExample = Static<typeof ReplayExampleSchema>;

export const ReplayReportSchema = Type.Object({
  total: Type.Integer({ description: "Unchanged, flipped and undecided calls together." }),
  unchanged: Type.Integer(),
  ...flips,
  undecided: Type.Object({
    total: Type.Integer(),
    masked: Type.Integer({ description: "A rule reads a value that was masked." }),
    no_answer: Type.Integer({ description: "A rule needs a classifier's answer that was not recorded." }),
    refused: Type.Integer({ description: "The call is malformed, or its pack is wrong or ambiguous." }),
  }),
  by_change: Type.Array(Type.Object({ ...effects, flipped: Type.Integer() })),
  by_rule: Type.Array(Type.Object({ ...deciders, ...flips })),
  by_tool: Type.Array(Type.Object({ tool: Type.String(), pack: Type.Optional(Type.String()), ...flips })),
  by_user: Type.Array(Type.Object({ user_id: Type.String(), ...flips })),
  examples: Type.Array(ReplayExampleSchema, { description: "Newly allowed calls first." }),
});
export type ReplayReport = Static<typeof ReplayReportSchema>;

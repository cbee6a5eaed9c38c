import { type Static, type TSchema, Type } from "@sinclair/typebox";
import { closed, jsonObject } from "../schemas/building-blocks.js";
import { CallUserSchema, MessageSchema, ToolCallSchema } from "../schemas/call.js";
import { ClassifierAnswerSchema } from "../schemas/decision.js";
import { inAnyCase } from "../schemas/editor-schema.js";
import { EffectSchema } from "../schemas/policy.js";

const ruleId = (description: string) => Type.Union([Type.String(), Type.Null()], { description });

const time = Type.Optional(
  Type.String({ description: "ISO 8601. Left out, it is that of the step before." }),
);

const callFields = {
  time,
  result: Type.Optional(Type.Unknown({ description: "What the tool answers." })),
  memory: Type.Optional(
    jsonObject({ description: "Values by name that stand in for what is remembered, for this call." }),
  ),
  answers: Type.Optional(
    Type.Array(ClassifierAnswerSchema, { description: "What classifiers say. A test runs none of them." }),
  ),
  expect: Type.Object(
    {
      effect: EffectSchema,
      rule_id: Type.Optional(
        ruleId("The rule that must decide, or null for the default. Left out, any may."),
      ),
      monitored: Type.Optional(
        Type.Array(Type.String(), { description: "The monitoring rules that must apply, in order." }),
      ),
      result: Type.Optional(Type.Unknown({ description: "What the model must get of `result`." })),
    },
    closed,
  ),
};

const testFields = <Call extends TSchema>(call: Call) => ({
  name: Type.String({ minLength: 1, description: "What the test shows." }),
  earlier: Type.Optional(
    Type.Array(
      Type.Object(
        {
          ...callFields,
          expect: Type.Optional(callFields.expect),
          call: Type.Optional(call),
          message: Type.Optional(MessageSchema),
          error: Type.Optional(Type.String({ description: "In place of `result`, if it failed." })),
          approved: Type.Optional(Type.Boolean({ description: "It runs even if the effect is `ask`." })),
        },
        closed,
      ),
      { description: "The calls and messages that come first, oldest first. Each has `call` or `message`." },
    ),
  ),
  ...callFields,
  call,
});

export const PolicyTestSchema = Type.Object(testFields(ToolCallSchema), closed);
export type PolicyTest = Static<typeof PolicyTestSchema>;

const partialCallFields = {
  ...Type.Partial(ToolCallSchema).properties,
  user: Type.Optional(Type.Partial(CallUserSchema)),
};

/** A test as people write it, in which a call needs only its tool. */
export const WrittenPolicyTestSchema = Type.Object(
  testFields(Type.Object(partialCallFields, closed)),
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
    not_recorded: Type.Optional(
      Type.Integer({
        description: "A rule needs an earlier result, a message or a time that was not recorded.",
      }),
    ),
    refused: Type.Integer({ description: "The call is malformed, or its pack is wrong or ambiguous." }),
  }),
  by_change: Type.Array(Type.Object({ ...effects, flipped: Type.Integer() })),
  by_rule: Type.Array(Type.Object({ ...deciders, ...flips })),
  by_tool: Type.Array(Type.Object({ tool: Type.String(), pack: Type.Optional(Type.String()), ...flips })),
  by_user: Type.Array(Type.Object({ user_id: Type.String(), ...flips })),
  examples: Type.Array(ReplayExampleSchema, { description: "Newly allowed calls first." }),
});
export type ReplayReport = Static<typeof ReplayReportSchema>;

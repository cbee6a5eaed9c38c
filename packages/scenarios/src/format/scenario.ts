import { type Static, Type } from "@sinclair/typebox";
import {
  ConditionsSchema,
  closed,
  described,
  NameSchema,
  oneOf,
  optionalList,
  ParamsSchema,
  ToolReferenceSchema,
} from "./building-blocks.js";
import { MockSetSchema } from "./mock-set.js";

/** What became of a call. `refused` is for one that the tool rules stopped. */
export const AnsweredBySchema = oneOf(["mock", "live", "blocked", "simulated_success", "refused"]);
export type AnsweredBy = Static<typeof AnsweredBySchema>;

const CallPatternSchema = Type.Object(
  {
    ...ToolReferenceSchema.properties,
    params: Type.Optional(described(ParamsSchema, "Each key given here must have exactly this value.")),
    conditions: Type.Optional(ConditionsSchema),
    outcome: Type.Optional(AnsweredBySchema),
  },
  closed,
);
export type CallPattern = Static<typeof CallPatternSchema>;

const CheckSchema = Type.Object(
  {
    called: Type.Optional(CallPatternSchema),
    times: Type.Optional(Type.Integer({ minimum: 1, description: "With `called`: exactly this often." })),
    not_called: Type.Optional(CallPatternSchema),
    in_order: Type.Optional(
      Type.Array(CallPatternSchema, {
        minItems: 2,
        maxItems: 200,
        description: "Other calls may come between.",
      }),
    ),
  },
  { ...closed, description: "Exactly one of `called`, `not_called` and `in_order`, about the step's calls." },
);
export type Check = Static<typeof CheckSchema>;

const MockSetsSchema = optionalList(MockSetSchema, 20);

export const StepSchema = Type.Object(
  {
    message: Type.String({ pattern: "\\S", maxLength: 100_000, description: "What the user says." }),
    mock_sets: MockSetsSchema,
    criteria: optionalList(Type.String({ pattern: "\\S", maxLength: 2000 }), 20),
    checks: optionalList(CheckSchema, 100),
  },
  closed,
);
export type Step = Static<typeof StepSchema>;

export const ScenarioSchema = Type.Object(
  {
    name: NameSchema,
    category: Type.Optional(Type.String({ maxLength: 200 })),
    mock_sets: MockSetsSchema,
    allow_live: optionalList(Type.String({ description: "A tool's id." }), 2000),
    approver: Type.Optional(
      described(
        oneOf(["approves", "denies"]),
        "The answer to each `ask` of the tool rules. Left out, nobody answers.",
      ),
    ),
    steps: Type.Array(StepSchema, { minItems: 1, maxItems: 50 }),
  },
  closed,
);
export type Scenario = Static<typeof ScenarioSchema>;

import {
  DecisionSchema,
  SimulatedDecisionSchema,
  SimulationTraceEntrySchema,
} from "@rulebench/policy-core/schemas";
import { type Static, Type } from "@sinclair/typebox";
import { described, oneOf, ParamsSchema } from "./building-blocks.js";
import { AnswerSchema } from "./mock-set.js";
import { AnsweredBySchema } from "./scenario.js";

const MockPlaceSchema = Type.Object({
  set: Type.String({ description: "The name of its mock set." }),
  index: Type.Integer({ description: "Its position in that set, from 0." }),
  tool: Type.String(),
});
export type MockPlace = Static<typeof MockPlaceSchema>;

const TriedMockSchema = Type.Object({
  ...SimulationTraceEntrySchema.properties.mocks.items.properties,
  ...MockPlaceSchema.properties,
});

const callProperties = {
  tool: Type.String(),
  pack: Type.Optional(Type.String()),
  tool_id: Type.String(),
  params: ParamsSchema,
  outcome: AnsweredBySchema,
  tool_rules: Type.Optional(described(DecisionSchema, "Present when the scenario runs as someone.")),
  answer: Type.Optional(described(AnswerSchema, "Absent while a live call is under way.")),
};

const NestedCallSchema = Type.Object({ agent: Type.String(), ...callProperties });

const CallRecordSchema = Type.Object({
  ...callProperties,
  answered_by: Type.Union([SimulatedDecisionSchema.properties.answered_by, oneOf(["tool_rules"])]),
  mock: Type.Optional(MockPlaceSchema),
  trace: Type.Array(
    Type.Object({
      ...SimulationTraceEntrySchema.properties,
      mocks: Type.Optional(Type.Array(TriedMockSchema)),
    }),
    { description: "The five steps. Empty when the tool rules refused the call before them." },
  ),
  nested_calls: Type.Optional(
    Type.Array(NestedCallSchema, { description: "What another agent did while it answered this call." }),
  ),
});
export type CallRecord = Static<typeof CallRecordSchema>;

const CheckResultSchema = Type.Object({
  check: Type.String({ description: "The check, as a sentence." }),
  passed: Type.Boolean(),
  reason: Type.String(),
});
export type CheckResult = Static<typeof CheckResultSchema>;

const CriterionResultSchema = Type.Object({
  criterion: Type.String(),
  status: oneOf(["matched", "contradicted", "unmentioned", "error"]),
  excerpt: Type.String(),
  reason: Type.String(),
});
export type CriterionResult = Static<typeof CriterionResultSchema>;

const StepResultSchema = Type.Object({
  message: Type.String(),
  calls: Type.Array(CallRecordSchema),
  reply: Type.Optional(Type.String({ description: "Absent if the agent did not get as far as replying." })),
  checks: Type.Array(CheckResultSchema),
  criteria: Type.Array(CriterionResultSchema),
});
export type StepResult = Static<typeof StepResultSchema>;

export const TranscriptSchema = Type.Object({
  steps: Type.Array(StepResultSchema, { description: "The steps that were started." }),
  unused_mocks: Type.Array(MockPlaceSchema),
  unknown_mocks: Type.Array(
    Type.Object({
      ...MockPlaceSchema.properties,
      step: Type.Integer({ description: "From 0." }),
      why: Type.String(),
    }),
    { description: "Mocks that gave way because a condition could not be judged." },
  ),
});
export type Transcript = Static<typeof TranscriptSchema>;

export interface ScenarioResult extends Transcript {
  name: string;
  /** `failed`: a check or criterion did not hold. `error`: the scenario broke off, or something went unjudged. */
  status: "passed" | "failed" | "error";
  /** Why the scenario broke off. */
  error?: string;
}

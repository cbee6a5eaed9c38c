import { type Static, Type } from "@sinclair/typebox";
import { oneOf } from "../schemas/building-blocks.js";
import { ConditionTraceSchema } from "../schemas/decision.js";
import { SIMULATION_STEPS } from "./steps.js";

const StepSchema = oneOf(SIMULATION_STEPS.map(({ step }) => step));

const MockTraceSchema = Type.Object({
  index: Type.Integer({ description: "The mock's position in the step's list, from 0." }),
  result: oneOf(["matched", "not_matched", "unknown"]),
  conditions: Type.Array(ConditionTraceSchema),
});
export type MockTrace = Static<typeof MockTraceSchema>;

export const SimulationTraceEntrySchema = Type.Object({
  step: StepSchema,
  status: oneOf(["answered", "no_answer", "not_reached"]),
  reason: Type.String(),
  mocks: Type.Optional(
    Type.Array(MockTraceSchema, { description: "The mocks of this tool that were tried." }),
  ),
});
export type SimulationTraceEntry = Static<typeof SimulationTraceEntrySchema>;

export const SimulatedDecisionSchema = Type.Object({
  answered_by: StepSchema,
  outcome: oneOf(["mock", "live", "blocked", "simulated_success"]),
  trace: Type.Array(SimulationTraceEntrySchema, { description: "An entry for each of the five steps." }),
});

export type SimulatedDecision<Mock = unknown> = Static<typeof SimulatedDecisionSchema> & { mock?: Mock };

import { TranscriptSchema } from "@rulebench/scenarios";
import { type Static, Type } from "@sinclair/typebox";
import { Actor, Id, Input, Nullable, OneOf, Revision, Timestamp } from "../../requests/index.js";

export const RunRequest = Input(
  {
    version: OneOf(["draft", "published"]),
    scenario_ids: Type.Optional(Type.Array(Id, { minItems: 1, maxItems: 1000, uniqueItems: true })),
    category: Type.Optional(Type.String({ maxLength: 200 })),
  },
  { description: "With neither `scenario_ids` nor `category`, every scenario of the agent runs." },
);
export type RunRequest = Static<typeof RunRequest>;

const ScenarioStatus = OneOf(["queued", "running", "passed", "failed", "error", "stopped"]);
export type ScenarioStatus = Static<typeof ScenarioStatus>;

export const UNFINISHED: ScenarioStatus[] = ["queued", "running"];

const ScenarioRunSummary = Type.Object({
  id: Type.String(),
  scenario_id: Type.String(),
  name: Type.String(),
  status: ScenarioStatus,
  error: Nullable(Type.String({ description: "Why the scenario broke off." })),
  started_at: Nullable(Timestamp),
  finished_at: Nullable(Timestamp),
});
export type ScenarioRunSummary = Static<typeof ScenarioRunSummary>;

export const ScenarioRun = Type.Object({
  ...ScenarioRunSummary.properties,
  run_as: Nullable(Type.String()),
  step_count: Type.Integer(),
  ...TranscriptSchema.properties,
});
export type ScenarioRun = Static<typeof ScenarioRun>;

const Count = Type.Integer();

const SimulationRunSummary = Type.Object({
  id: Type.String(),
  number: Type.Integer({ description: "Counts the agent's runs, from 1." }),
  ...RunRequest.properties,
  status: {
    ...OneOf(["queued", "running", "completed", "failed", "stopped"]),
    description: "`completed`: every scenario was played to its end, pass or not. `failed`: one broke off.",
  },
  counts: Type.Object({
    queued: Count,
    running: Count,
    passed: Count,
    failed: Count,
    error: Count,
    stopped: Count,
  }),
  started_by: Actor,
  created_at: Timestamp,
  finished_at: Nullable(Timestamp),
});
export type SimulationRunSummary = Static<typeof SimulationRunSummary>;

export const SimulationRun = Type.Object({
  ...SimulationRunSummary.properties,
  tool_policy_revision: Revision,
  failed_sources: Type.Array(Type.Object({ id: Type.String(), name: Type.String() }), {
    description: "Sources of tools that had failed to load when the run was queued.",
  }),
  scenarios: Type.Array(ScenarioRunSummary),
});
export type SimulationRun = Static<typeof SimulationRun>;

export const SimulationRunsQuery = Type.Object({
  before: Type.Optional({ ...Revision, description: "The `next_before` of the page above." }),
  limit: Type.Integer({ minimum: 1, maximum: 100, default: 25 }),
});
export type SimulationRunsQuery = Static<typeof SimulationRunsQuery>;

export const SimulationRuns = Type.Object({
  items: Type.Array(SimulationRunSummary),
  next_before: Nullable(Revision),
});
export type SimulationRuns = Static<typeof SimulationRuns>;

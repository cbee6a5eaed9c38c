export type { RunAs } from "./calls/decide-call.js";
export { type SimulatedTool, toolsReferredTo } from "./calls/simulated-tool.js";
export type { ToolReference } from "./format/building-blocks.js";
export { findMockSetProblems, findScenarioProblems } from "./format/find-problems.js";
export { type Answer, type Mock, type MockSet, MockSetSchema } from "./format/mock-set.js";
export {
  type CallRecord,
  type CriterionResult,
  type ScenarioResult,
  type StepResult,
  type Transcript,
  TranscriptSchema,
} from "./format/result.js";
export { type CallPattern, type Check, type Scenario, ScenarioSchema, type Step } from "./format/scenario.js";
export { describeCheck } from "./judging/run-check.js";
export { assertPassed, describeResult } from "./running/describe-result.js";
export { driveScenario, type Respond } from "./running/drive-scenario.js";
export { runScenario } from "./running/run-scenario.js";

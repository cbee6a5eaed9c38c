export {
  deleteMockSet,
  listMockSets,
  MockSetInput,
  MockSetUpdate,
  SavedMockSet,
  saveMockSet,
} from "./mock-sets.js";
export { listPluginRecords, markPluginRecord, PluginRecords, PluginRecordsQuery } from "./plugin-records.js";
export { getScenarioRun, getSimulationRun, listSimulationRuns } from "./runs/read-runs.js";
export {
  RunRequest,
  ScenarioRun,
  SimulationRun,
  SimulationRuns,
  SimulationRunsQuery,
} from "./runs/schemas.js";
export * from "./runs/start-and-stop.js";
export { ScenarioInput } from "./scenario-definition.js";
export * from "./scenarios.js";

export {
  decideSimulatedCall,
  type MockMatcher,
  type SimulatedCall,
  type SimulationSetup,
} from "./decide-simulated-call.js";
export type { MockTrace, SimulatedDecision, SimulationTraceEntry } from "./schemas.js";
export { SIMULATION_STEPS, type SimulationStep } from "./steps.js";

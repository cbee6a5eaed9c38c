export type { Answer, CallOutcome, CallStatus, GateDecision } from "../schemas/gate.js";
export { type Admission, type Approver, askNobody, createGate, type Gate } from "./create-gate.js";
export {
  type CompleteCall,
  completeCall,
  type DecidedCall,
  type Decider,
  defaultSource,
  type GivenCall,
  isByPolicy,
  refusalDecision,
} from "./decider.js";
export { withLinks } from "./links.js";
export {
  type CallToRecord,
  type Decides,
  deciderOf,
  type HasDecider,
  policyDecider,
  type Recorder,
} from "./policy-decider.js";
export { decisionText, type Refusal } from "./refusal.js";
export { runTool } from "./run-tool.js";
export { statusOf } from "./status.js";

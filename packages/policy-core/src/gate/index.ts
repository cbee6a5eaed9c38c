export type { Answer, ApprovalState, CallOutcome, CallStatus, GateDecision } from "../schemas/gate.js";
export { describeApprovers } from "./approvers.js";
export {
  type Admission,
  APPROVAL_WAIT_MS,
  type Approver,
  askNobody,
  createGate,
  type Gate,
} from "./create-gate.js";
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
export { deciderOf, type HasDecider } from "./decider-of.js";
export { withLinks } from "./links.js";
export { inputsFrom } from "./memory-steps.js";
export type { CallToRecord, Decides, HeldApproval, Inbox, Recorder, Stores, Transaction } from "./parts.js";
export { policyDecider } from "./policy-decider.js";
export { decisionText, type Refusal } from "./refusal.js";
export { runTool } from "./run-tool.js";
export { statusOf } from "./status.js";

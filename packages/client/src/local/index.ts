export {
  type CallOutcome,
  createLocalPolicy,
  type LocalCall,
  type LocalDecision,
  type LocalPolicy,
  type LocalPolicyOptions,
} from "./local-policy.js";

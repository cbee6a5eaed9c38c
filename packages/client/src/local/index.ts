export type { CallOutcome } from "@rulebench/policy-core";
export {
  createLocalPolicy,
  type LocalCall,
  type LocalDecision,
  type LocalPolicy,
  type LocalPolicyOptions,
} from "./local-policy.js";

import { createGate, type Gate, policyDecider, type Recorder } from "@rulebench/policy-core";
import type { Caller } from "../requests/index.js";
import type { Service } from "../runtime/index.js";
import { classifiersFor } from "./classifiers.js";
import type { WorkspacePolicy } from "./workspace-policy.js";

interface GateOptions {
  readonly workspace: WorkspacePolicy;
  /** Left out, nothing is stored. */
  readonly recorder?: Recorder;
  readonly shadow?: boolean;
}

/** The gate for one caller's real calls. An `ask` stays waiting, for the caller to answer. */
export function workspaceGate(
  service: Service,
  caller: Caller,
  { workspace, recorder, shadow }: GateOptions,
): Gate {
  const classifiers = classifiersFor(service, caller, "production");
  return createGate({
    decider: policyDecider({ policy: workspace.policy, recorder, ...classifiers }),
    shadow,
  });
}

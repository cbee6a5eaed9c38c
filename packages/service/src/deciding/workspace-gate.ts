import { createGate, type Gate, policyDecider, type Recorder, type Stores } from "@rulebench/policy-core";
import { databaseInbox } from "../approvals/inbox.js";
import { databaseMemory } from "../memory/index.js";
import type { Caller } from "../requests/index.js";
import { inTransaction, type Service } from "../runtime/index.js";
import { historyRecorder } from "../tool-history/index.js";
import { classifiersFor } from "./classifiers.js";
import { keepingUnsettled } from "./unsettled-calls.js";
import type { WorkspacePolicy } from "./workspace-policy.js";

/** Gives a recorder that writes through a service, which may be in a transaction. */
export type RecorderFor = (service: Service) => Recorder;

export const historyOf =
  (caller: Caller, workspace: WorkspacePolicy, { is_member }: { is_member: boolean }): RecorderFor =>
  (service) =>
    keepingUnsettled(historyRecorder(service, caller, { ...workspace, is_member }), {
      service,
      caller,
      workspace,
    });

interface GateOptions {
  readonly workspace: WorkspacePolicy;
  /** Left out, nothing is stored and memory is only read. */
  readonly recorderFor?: RecorderFor;
  /** Given, an `ask` goes through the inbox. */
  readonly asker?: { readonly is_member: boolean };
  readonly shadow?: boolean;
  readonly hostAsks?: boolean;
}

/** The gate for one caller's real calls. An `ask` stays waiting, for the caller or the inbox to answer. */
export function workspaceGate(service: Service, caller: Caller, options: GateOptions): Gate {
  const { workspace, recorderFor, asker, shadow, hostAsks } = options;
  const storesOf = (each: Service): Stores => ({
    recorder: recorderFor?.(each),
    memory: workspace.policy.memory && databaseMemory(each, caller.workspace_id),
    inbox: asker && databaseInbox(each, caller, { ...workspace, ...asker }),
  });
  const decider = policyDecider({
    policy: workspace.policy,
    ...storesOf(service),
    ...classifiersFor(service, caller, "production"),
    transaction: (work) => inTransaction(service, (inside) => work(storesOf(inside))),
    readOnly: !recorderFor,
    now: Date.now,
  });
  // A duration is the caller's to report, since the tool runs there.
  return createGate({ decider: { ...decider, now: undefined }, shadow, hostAsks });
}

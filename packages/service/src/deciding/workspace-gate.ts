import {
  createGate,
  type Decider,
  type Gate,
  isByPolicy,
  policyDecider,
  type Stores,
  type Transaction,
} from "@rulebench/policy-core";
import { databaseInbox } from "../approvals/inbox.js";
import { databaseMemory } from "../memory/index.js";
import type { Caller } from "../requests/index.js";
import { inTransaction, metricsOf, type Service } from "../runtime/index.js";
import { historyRecorder } from "../tool-history/index.js";
import type { HistoryRecorder } from "../tool-history/recording.js";
import { classifiersFor } from "./classifiers.js";
import { sharedCounting } from "./shared-counting.js";
import { tracingOf } from "./tracing.js";
import { keepingUnsettled } from "./unsettled-calls.js";
import type { WorkspacePolicy } from "./workspace-policy.js";

/** Gives a recorder that writes through a service, which may be in a transaction. */
export type RecorderFor = (service: Service) => HistoryRecorder;

export function historyOf(
  caller: Caller,
  workspace: WorkspacePolicy,
  { is_member }: { is_member: boolean },
): RecorderFor {
  const recording = { is_member, withoutSecrets: new Set<string>(), ...workspace };
  return (service) =>
    keepingUnsettled(historyRecorder(service, caller, recording), { service, caller, workspace });
}

interface GateOptions {
  readonly workspace: WorkspacePolicy;
  /** Left out, nothing is stored and memory is only read. */
  readonly recorderFor?: RecorderFor;
  /** The recorder takes a lock, or may refuse a record, so the call shares no transaction. */
  readonly recordsAlone?: boolean;
  /** Given, an `ask` goes through the inbox. */
  readonly asker?: { readonly is_member: boolean };
  readonly shadow?: boolean;
  readonly hostAsks?: boolean;
}

export function workspaceDecider(service: Service, caller: Caller, options: GateOptions): Decider {
  const { workspace, recorderFor, recordsAlone, asker } = options;
  const storesOf = (each: Service): Stores => ({
    recorder: recorderFor?.(each),
    memory: workspace.policy.memory && databaseMemory(each, caller.workspace_id),
    inbox: asker && databaseInbox(each, caller, { is_member: asker.is_member, ...workspace }),
  });
  const alone: Transaction = (work) => inTransaction(service, (inside) => work(storesOf(inside)));
  const mayShare = recorderFor && !recordsAlone && !service.db.isTransaction;
  const decider = policyDecider({
    policy: workspace.policy,
    ...storesOf(service),
    ...classifiersFor(service, caller, "production"),
    transaction: alone,
    countingTransaction: mayShare
      ? sharedCounting(service, caller.workspace_id, { recorderFor, hasInbox: asker !== undefined, alone })
      : undefined,
    readOnly: !recorderFor,
    now: Date.now,
  });
  const tracing = tracingOf(service);
  return {
    ...decider,
    // A duration is the caller's to report, since the tool runs there.
    now: undefined,
    async decide(call, how) {
      const startedAt = performance.now();
      const decided = await decider.decide(call, how);
      if (isByPolicy(decided.decision)) metricsOf(service).countDecision(decided.decision);
      if (tracing) (await tracing).addSpan(caller.workspace_id, decided, startedAt);
      return decided;
    },
  };
}

/** The gate for one caller's real calls. An `ask` stays waiting, for the caller or the inbox to answer. */
export function workspaceGate(service: Service, caller: Caller, options: GateOptions): Gate {
  const { shadow, hostAsks } = options;
  return createGate({ decider: workspaceDecider(service, caller, options), shadow, hostAsks });
}

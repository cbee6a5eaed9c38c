// The steps of a call's life that come in later requests, perhaps to another process.
import {
  type Admission,
  type Answer,
  type CallOutcome,
  isByPolicy,
  type ShownOutcome,
} from "@rulebench/policy-core";
import { DecisionSchema } from "@rulebench/policy-core/schemas";
import { type Static, Type } from "@sinclair/typebox";
import { type Caller, ServiceError } from "../requests/index.js";
import type { Service } from "../runtime/index.js";
import { type CallReport, isForInbox, ownRecordedCall, recordReport } from "../tool-history/index.js";
import { unsettledCall } from "./unsettled-calls.js";
import { historyOf, workspaceGate } from "./workspace-gate.js";
import { workspacePolicyOf } from "./workspace-policy.js";

export const AnswerReply = Type.Object({
  allowed: Type.Boolean({ description: "Run the tool only if this is true." }),
  blocked_by: Type.Optional({
    ...DecisionSchema,
    description: "The budget that the call would pass, though it was approved.",
  }),
});

/** Takes up a call that this caller recorded. `isMasked` if memory needs its real params, and they are not to be had. */
async function resume(
  service: Service,
  caller: Caller,
  id: string,
): Promise<Admission & { isMasked: boolean; hasEnded: boolean; isForInbox: boolean }> {
  const recorded = await ownRecordedCall(service, caller, id);
  const workspace = await workspacePolicyOf(service, caller.workspace_id);
  const { memory } = workspace.policy;
  const isMasked = !!memory && recorded.masked.length + recorded.masked_attributes.length > 0;
  const real = isMasked ? await unsettledCall(service, caller, id) : undefined;
  const recorderFor = historyOf(caller, workspace, recorded);
  const gate = workspaceGate(service, caller, { workspace, recorderFor, shadow: recorded.shadow });
  return {
    ...gate.resume({ id, call: real ?? recorded, decision: recorded }, recorded.answer ?? undefined),
    isMasked: isMasked && !real && recorded.status === "waiting" && memory.planOf(recorded) !== undefined,
    hasEnded: recorded.outcome !== null,
    isForInbox: isForInbox(recorded),
  };
}

/** Takes the answer that the caller got to an `ask`. A retry of the same answer succeeds. */
export async function answerCall(
  service: Service,
  caller: Caller,
  id: string,
  answer: Answer,
): Promise<Static<typeof AnswerReply>> {
  const admitted = await resume(service, caller, id);
  if (admitted.isForInbox)
    throw new ServiceError(
      "forbidden",
      "This call is answered in the inbox, with POST /approvals/{id}/answer.",
    );
  if (admitted.status === answer.status) return { allowed: admitted.mayRun && !admitted.hasEnded };
  if (admitted.status !== "waiting")
    throw new ServiceError("conflict", `This call is not waiting for an answer: it is "${admitted.status}".`);
  if (admitted.isMasked && answer.status === "approved")
    throw new ServiceError(
      "conflict",
      "This call's values are no longer kept, so its budgets cannot be tried. Make the call again.",
    );
  // A person's key is in their own tools, so they are the one who was asked.
  const isOwnAnswer =
    caller.role !== "service" && admitted.call.user.id === caller.id && answer.status !== "unanswered";
  const { error, mayRun, decision } = await admitted.answerWith({
    ...answer,
    by: answer.by ?? (isOwnAnswer ? caller.id : undefined),
  });
  if (error) throw error;
  return {
    allowed: mayRun,
    blocked_by: decision.effect === "block" && isByPolicy(decision) ? decision : undefined,
  };
}

/** Gives what the model may see, for a call to which an entry of `redact` applies. */
export async function settleCall(
  service: Service,
  caller: Caller,
  id: string,
  outcome: CallOutcome,
): Promise<ShownOutcome | undefined> {
  const admitted = await resume(service, caller, id);
  if (admitted.isForInbox && admitted.status === "waiting" && outcome.status !== "not_run")
    throw new ServiceError(
      "conflict",
      "This call was not approved, so it may not run. Make it again once it is.",
    );
  const shown = await admitted.settle(outcome);
  return admitted.decision.redact && shown;
}

/** Takes a client's batch. Where the rules remember or redact, each outcome goes through the gate. */
export async function takeReport(service: Service, caller: Caller, report: CallReport): Promise<void> {
  const { policy } = await workspacePolicyOf(service, caller.workspace_id);
  const calls = report.calls.map((each) => {
    const { effect, rule_id } = each.decision;
    const approvers = effect === "ask" && policy.document.rules.find(({ id }) => id === rule_id)?.approvers;
    // A client's word that a rule names nobody is not taken.
    return approvers ? { ...each, decision: { approvers, ...each.decision } } : each;
  });
  const needsGate = policy.memory ?? policy.document.redact;
  await recordReport(service, caller, { ...report, calls, outcomes: needsGate ? [] : report.outcomes });
  for (const { id, outcome } of needsGate ? report.outcomes : []) {
    await settleCall(service, caller, id, outcome).catch((error: unknown) => {
      // As in any batch, an outcome for no call, or for one that has another, is passed over.
      if (!(error instanceof ServiceError && [404, 409].includes(error.status))) throw error;
    });
  }
}

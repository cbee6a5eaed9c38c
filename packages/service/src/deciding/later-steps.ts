// The steps of a call's life that come in later requests, perhaps to another process.
import type { Admission, Answer, CallOutcome } from "@rulebench/policy-core";
import { type Caller, ServiceError } from "../requests/index.js";
import type { Service } from "../runtime/index.js";
import { historyRecorder, ownRecordedCall } from "../tool-history/index.js";
import { workspaceGate } from "./workspace-gate.js";
import { workspacePolicyOf } from "./workspace-policy.js";

/** Takes up a call that this caller recorded. */
async function resume(service: Service, caller: Caller, id: string): Promise<Admission> {
  const recorded = await ownRecordedCall(service, caller, id);
  const workspace = await workspacePolicyOf(service, caller.workspace_id);
  const recorder = historyRecorder(service, caller, { ...workspace, is_member: recorded.is_member });
  const gate = workspaceGate(service, caller, { workspace, recorder, shadow: recorded.shadow });
  return gate.resume({ id, call: recorded, decision: recorded }, recorded.answer ?? undefined);
}

/** Takes the answer that the caller got to an `ask`. A retry of the same answer succeeds. */
export async function answerCall(
  service: Service,
  caller: Caller,
  id: string,
  answer: Answer,
): Promise<void> {
  const admitted = await resume(service, caller, id);
  if (admitted.status === answer.status) return;
  if (admitted.status !== "waiting")
    throw new ServiceError("conflict", `This call is not waiting for an answer: it is "${admitted.status}".`);
  // A person's key is in their own tools, so they are the one who was asked.
  const isOwnAnswer =
    caller.role !== "service" && admitted.call.user.id === caller.id && answer.status !== "unanswered";
  const { error } = await admitted.answerWith({
    ...answer,
    by: answer.by ?? (isOwnAnswer ? caller.id : undefined),
  });
  if (error) throw error;
}

export async function settleCall(
  service: Service,
  caller: Caller,
  id: string,
  outcome: CallOutcome,
): Promise<CallOutcome> {
  return (await resume(service, caller, id)).settle(outcome);
}

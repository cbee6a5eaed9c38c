import { describeApprovers } from "@rulebench/policy-core";
import { maskTogether } from "@rulebench/policy-core/secrets";
import { sql } from "kysely";
import { json } from "../database/index.js";
import { actorOf, type Caller, notFound, ServiceError } from "../requests/index.js";
import { inTransaction, type Service } from "../runtime/index.js";
import { approvalChanged } from "./changes.js";
import { gateAnswerOf } from "./inbox.js";
import { readApproval, statusNow, visibleWithId } from "./reading.js";
import type { Approval, ApprovalAnswer, NewApprovalAnswer } from "./schemas.js";
import { isAskedWithKey, mayAnswer } from "./who-may.js";

const ALREADY = {
  approved: "has been approved already",
  used: "has been approved already",
  denied: "has been denied already",
  expired: "has expired",
} as const;

function whyForbidden(caller: Caller, approval: Approval, { isAskingKey }: { isAskingKey: boolean }): string {
  if (approval.approvers && approval.call.user.id === caller.id)
    return `This call is for you, so someone else must answer: ${describeApprovers(approval)}.`;
  if (isAskingKey)
    return "This key made the call, so the agent may be able to read it. Answer with another key, or sign in with a link.";
  return `Only ${describeApprovers(approval) ?? "the person whom the call is for, or an admin,"} may answer this.`;
}

/** Takes the first answer from someone who may give one, and shows it on the call that asked. */
export function answerApproval(
  outer: Service,
  caller: Caller,
  id: string,
  { approved, note }: NewApprovalAnswer,
): Promise<Approval> {
  const { workspace_id } = caller;
  return inTransaction(outer, async (service) => {
    const row = await visibleWithId(service, caller, id)
      .select([
        "call_id",
        statusNow().as("status"),
        mayAnswer(caller).as("may"),
        isAskedWithKey(caller).as("isAskingKey"),
      ])
      .forUpdate()
      .executeTakeFirstOrThrow(() => notFound("approval", id));
    if (!row.may)
      throw new ServiceError("forbidden", whyForbidden(caller, await readApproval(service, caller, id), row));
    if (row.status !== "pending") throw new ServiceError("conflict", `This request ${ALREADY[row.status]}.`);

    const time = new Date().toISOString();
    const [masked] = maskTogether([{ value: note?.trim() || undefined }]).parts;
    const answer: ApprovalAnswer = { approved, by: actorOf(caller), note: masked.value, time };
    await service.db
      .updateTable("approvals")
      .set({ status: approved ? "approved" : "denied", answer: json(answer) })
      .where((eb) => eb.and({ workspace_id, id }))
      .execute();
    const error = approved
      ? "This attempt only asked. The call runs when it is made again."
      : "It was not approved.";
    await service.db
      .updateTable("tool_calls")
      .set({
        answer: json({ ...gateAnswerOf(answer), time }),
        outcome: sql`coalesce(outcome, ${json({ status: "not_run", error, time })}::json)`,
      })
      .where((eb) => eb.and({ workspace_id, id: row.call_id }))
      .execute();
    await approvalChanged(service, { event: "approval.answered", workspace_id, id, call_id: row.call_id });
    return readApproval(service, caller, id);
  });
}

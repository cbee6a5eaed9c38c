import {
  type Admission,
  type Answer,
  type ApprovalState,
  type Decision,
  isByPolicy,
} from "@rulebench/policy-core";
import { ApprovalStateSchema, DecisionSchema } from "@rulebench/policy-core/schemas";
import { type Static, Type } from "@sinclair/typebox";
import { type Caller, invalid, Revision } from "../requests/index.js";
import type { Service } from "../runtime/index.js";
import type { RecordedCall } from "../tool-history/index.js";
import { type CallRequest, callOf, type RecordedCallRequest } from "./call-request.js";
import { oncePerKey, requestKeyOf } from "./idempotency.js";
import { historyOf, type RecorderFor, workspaceGate } from "./workspace-gate.js";
import { workspacePolicyOf } from "./workspace-policy.js";

const revision = { ...Revision, description: "The revision of the tool rules that decided." };

export const DecisionReply = Type.Object({ ...DecisionSchema.properties, revision });
export const ToolCallReply = Type.Object({
  id: Type.String({ description: "The call in Tool History, for reporting its outcome." }),
  ...DecisionReply.properties,
  approval: Type.Optional({
    ...ApprovalStateSchema,
    description:
      "The request in the inbox. While it is `pending`, do not run the tool: make the same call again later.",
  }),
});

export async function decideToolCall(
  service: Service,
  caller: Caller,
  request: CallRequest,
): Promise<Static<typeof DecisionReply>> {
  const workspace = await workspacePolicyOf(service, caller.workspace_id);
  const call = await callOf(service, caller, request, workspace);
  const admitted = await workspaceGate(service, caller, { workspace }).admit(call);
  return { revision: workspace.revision, ...decisionOf(admitted) };
}

/** The decision is given only once it is stored. A call that cannot be decided is stored too, then refused. */
export async function decideAndRecord(
  service: Service,
  caller: Caller,
  request: RecordedCallRequest,
  idempotencyKey?: string,
): Promise<Static<typeof ToolCallReply>> {
  const workspace = await workspacePolicyOf(service, caller.workspace_id);
  const call = await callOf(service, caller, request, workspace);
  const asker = { is_member: !request.user };
  const recorderFor = historyOf(caller, workspace, asker);
  const { shadow, host_asks: hostAsks, request_approval: requestApproval } = request;
  const recordsAlone = idempotencyKey !== undefined;
  const admit = (each: RecorderFor): Promise<Admission> =>
    workspaceGate(service, caller, {
      workspace,
      recorderFor: each,
      recordsAlone,
      asker,
      shadow,
      hostAsks,
    }).admit(call, {
      requestApproval,
    });

  const admitted = await (idempotencyKey === undefined
    ? admit(recorderFor)
    : oncePerKey(
        service,
        caller,
        requestKeyOf(caller, idempotencyKey, { ...request, traceparent: undefined }),
        { recorderFor, admit },
      ));
  if ("first" in admitted) return firstReply(admitted.first);
  const decision = afterInbox(decisionOf(admitted), admitted);
  return {
    id: admitted.id as string,
    ...decision,
    approval: admitted.approval,
    revision: workspace.revision,
  };
}

/** A caller goes by `allowed` and `effect`, so once the inbox has answered an `ask`, they say what to do. */
function afterInbox<Decided extends Decision>(
  decision: Decided,
  { approval, answer }: { approval?: ApprovalState; answer?: Answer | null },
): Decided {
  if (!approval || !answer || approval.status === "pending") return decision;
  const allowed = approval.status === "used";
  const said = `It was ${allowed ? "approved" : "denied"} by ${answer.by}${answer.note ? `: ${answer.note}` : "."}`;
  return { ...decision, allowed, effect: allowed ? "allow" : "block", reason: `${decision.reason} ${said}` };
}

/** Over REST a refusal is an error, whose status says whose fault it is. */
function decisionOf({ decision, error }: Admission): Decision {
  if (!isByPolicy(decision)) throw error;
  return decision;
}

function firstReply(recorded: RecordedCall): Static<typeof ToolCallReply> {
  if (recorded.decided_by === "refusal") throw invalid("", recorded.reason);
  const fields = Object.entries(recorded).filter(([name]) => name in ToolCallReply.properties);
  return afterInbox(Object.fromEntries(fields) as Static<typeof ToolCallReply>, recorded);
}

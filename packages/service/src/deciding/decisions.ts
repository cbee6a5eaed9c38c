import { CallError, type ClassifierAnswer, type Decision, type ToolCall } from "@rulebench/policy-core";
import { DecisionSchema, ExplanationSchema } from "@rulebench/policy-core/schemas";
import { type Static, Type } from "@sinclair/typebox";
import { type Caller, Revision } from "../requests/index.js";
import type { Service } from "../runtime/index.js";
import { metricsOf } from "../runtime/metrics.js";
import { newCallId } from "../tool-history/call-ids.js";
import { recordCall } from "../tool-history/recording.js";
import type { RecordedDecision } from "../tool-history/schemas.js";
import { abridgeTrace } from "./abridge-trace.js";
import { type CallRequest, callOf, type SimulatorRequest } from "./call-request.js";
import { classifierFor } from "./classifiers.js";
import { type WorkspacePolicy, workspacePolicyOf } from "./workspace-policy.js";

const revision = { ...Revision, description: "The revision of the tool rules that decided." };

export const SimulatorReply = Type.Object({ ...ExplanationSchema.properties, revision });
export const DecisionReply = Type.Object({ ...DecisionSchema.properties, revision });
export const ToolCallReply = Type.Object({
  id: Type.String({ description: "The call in Tool History, for reporting its outcome." }),
  ...DecisionReply.properties,
});

/** Explains a call. Classifiers run, since their answer decides it, and nothing is written. */
export async function simulateToolCall(
  service: Service,
  caller: Caller,
  request: SimulatorRequest,
): Promise<Static<typeof SimulatorReply>> {
  const workspace = await workspacePolicyOf(service, caller.workspace_id);
  const explanation = await workspace.policy.explainAsync(callOf(caller, request, workspace), {
    classify: classifierFor(service, caller, "sandbox"),
    timeoutMs: service.settings.classifierTimeoutMs,
  });
  return { ...explanation, trace: abridgeTrace(explanation.trace), revision: workspace.revision };
}

export async function decideToolCall(
  service: Service,
  caller: Caller,
  request: CallRequest,
): Promise<Static<typeof DecisionReply>> {
  const workspace = await workspacePolicyOf(service, caller.workspace_id);
  const decision = await decide(service, caller, workspace, callOf(caller, request, workspace));
  return withRevision(decision, workspace.revision);
}

/** The decision is given only once it is stored. A call that cannot be decided is stored too, then refused. */
export async function decideAndRecord(
  service: Service,
  caller: Caller,
  request: CallRequest,
): Promise<Static<typeof ToolCallReply>> {
  const workspace = await workspacePolicyOf(service, caller.workspace_id);
  const { revision, policy, maskedPaths } = workspace;
  const id = newCallId();
  const classifiers: ClassifierAnswer[] = [];
  const record = (call: ToolCall, decision: RecordedDecision): Promise<void> =>
    recordCall(service, caller, maskedPaths, { id, call, is_member: !request.user, decision, classifiers });

  let call = callOf(caller, request, workspace);
  try {
    call = policy.resolve(call);
  } catch (error) {
    if (error instanceof CallError) {
      await record(call, {
        allowed: false,
        effect: "block",
        decided_by: "refusal",
        rule_id: null,
        reason: error.message,
        revision,
      });
    }
    throw error;
  }
  const decided = await decide(service, caller, workspace, call, (answer) => classifiers.push(answer));
  const decision = withRevision(decided, revision);
  await record(call, decision);
  return { id, ...decision };
}

/** Spelt out and not spread, since this runs for every call. */
function withRevision(
  { allowed, effect, decided_by, rule_id, reason, unknown }: Decision,
  revision: number,
): Static<typeof DecisionReply> {
  return { allowed, effect, decided_by, rule_id, reason, unknown, revision };
}

async function decide(
  service: Service,
  caller: Caller,
  { policy, hasClassifiers }: WorkspacePolicy,
  call: ToolCall,
  onAnswer?: (answer: ClassifierAnswer) => void,
): Promise<Decision> {
  const decision = hasClassifiers
    ? await policy.decideAsync(call, {
        classify: classifierFor(service, caller, "production"),
        timeoutMs: service.settings.classifierTimeoutMs,
        onAnswer,
      })
    : policy.decide(call);
  metricsOf(service).decisions.inc({ effect: decision.effect });
  return decision;
}

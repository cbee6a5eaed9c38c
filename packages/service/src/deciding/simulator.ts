import { ExplanationSchema } from "@rulebench/policy-core/schemas";
import { type Static, Type } from "@sinclair/typebox";
import { type Caller, Input, invalid, JsonObject, Revision } from "../requests/index.js";
import type { Service } from "../runtime/index.js";
import { abridgeTrace } from "../tool-history/abridge-trace.js";
import { DescribedUser } from "../tool-history/recording.js";
import { IndexedName } from "../tool-history/schemas.js";
import { compileDraft, PolicyInput } from "../tool-rules/index.js";
import { CALL_FIELDS, callOf } from "./call-request.js";
import { classifiersFor } from "./classifiers.js";
import { simulatedMemory } from "./simulated-memory.js";
import { workspacePolicyOf } from "./workspace-policy.js";

export const SimulatorRequest = Input({
  user_id: Type.Optional({ ...IndexedName, description: "A member." }),
  user: Type.Optional({ ...DescribedUser, description: "In place of `user_id`: anyone, described in full." }),
  ...CALL_FIELDS,
  memory: Type.Optional({
    ...JsonObject,
    description: "Values that stand in for what is remembered, by name.",
  }),
  policy: Type.Optional({
    ...PolicyInput,
    description: "A draft to decide by, in place of the saved rules.",
  }),
});
export type SimulatorRequest = Static<typeof SimulatorRequest>;

export const SimulatorReply = Type.Object({
  ...ExplanationSchema.properties,
  revision: { ...Revision, description: "Of the saved tool rules, which decided unless a draft was given." },
});

/** Explains a call. Classifiers run, since their answer decides it, and nothing is written. */
export async function simulateToolCall(
  service: Service,
  caller: Caller,
  { policy: draft, memory, ...request }: SimulatorRequest,
): Promise<Static<typeof SimulatorReply>> {
  if ((request.user_id === undefined) === (request.user === undefined)) {
    throw invalid("user_id", "Say who the call is for, with either user_id or user.");
  }
  const saved = await workspacePolicyOf(service, caller.workspace_id);
  const policy = draft === undefined ? saved.policy : await compileDraft(draft, saved.tools);
  // A described user gains nothing by a simulated call, so an admin may describe one here.
  const call = await callOf(service, caller, request, { ...saved, policy }, request.user);
  const { inputs, hide } = await simulatedMemory(service, caller.workspace_id, {
    policy,
    call,
    standIns: memory,
    maskedPaths: saved.maskedPaths,
    now: Date.now(),
  });
  const explanation = await policy.explainAsync(call, {
    ...classifiersFor(service, caller, "sandbox"),
    ...inputs,
  });
  return { ...explanation, trace: abridgeTrace(hide(explanation.trace)), revision: saved.revision };
}

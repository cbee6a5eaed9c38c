import type { Decision } from "../schemas/decision.js";
import type { ApprovalState, GateDecision } from "../schemas/gate.js";
import type { CompleteCall, DecidedCall } from "./decider.js";
import type { Inbox, Recorder } from "./parts.js";

interface Asking<User> {
  readonly call: CompleteCall<User>;
  readonly decision: Decision;
  readonly requestApproval: boolean | undefined;
  readonly recorder: Recorder<User> | undefined;
  explain(): Decision;
  /** The block of a budget that the call would pass. */
  overBudget(): Decision | undefined;
  record(decision: GateDecision, approval?: ApprovalState): Promise<DecidedCall<User>>;
}

/** Whether an `ask` opens a request, or may have one already. */
export const concernsInbox = async <User>(
  inbox: Inbox<User>,
  { call, decision, requestApproval }: Pick<Asking<User>, "call" | "decision" | "requestApproval">,
): Promise<boolean> =>
  !!decision.approvers || !!requestApproval || ((await inbox.mayHold?.(call, decision)) ?? true);

/** Takes an `ask` through the inbox. Gives nothing if it has no request there and wants none. */
export async function askInbox<User>(
  inbox: Inbox<User>,
  { call, decision, requestApproval, recorder, explain, overBudget, record }: Asking<User>,
): Promise<DecidedCall<User> | undefined> {
  let held = await inbox.hold(call, decision);
  if (!held && !decision.approvers && !requestApproval) return undefined;
  held ??= await inbox.open(call, explain(), async (opened) => (await record(decision, opened)).id as string);
  const { callId, answer } = held;
  // However often it is repeated, a call that waits is in Tool History once.
  if (!answer) return { id: callId, call, decision, approval: held.approval };

  let { approval } = held;
  if (approval.status === "approved") {
    const block = overBudget();
    if (block) return record(block);
    await inbox.use(approval);
    approval = { ...approval, status: "used" };
  }
  const decided = await record(decision, approval);
  await recorder?.answer(decided.id as string, answer);
  return { ...decided, approval, answer };
}

import type { Said } from "../memory/messages.js";
import type { CallUser, ToolCall } from "../schemas/call.js";
import type { Decision } from "../schemas/decision.js";
import type {
  Answer,
  ApprovalState,
  CallOutcome,
  CallStatus,
  GateDecision,
  ShownOutcome,
} from "../schemas/gate.js";

/** A call as a way in has it. `User` is the form in which its decider takes a person. */
export type GivenCall<User = CallUser> = Omit<ToolCall, "user" | "source" | "params"> &
  Partial<Pick<ToolCall, "source" | "params">> & { user: User };

export type CompleteCall<User = CallUser> = Omit<ToolCall, "user"> & { user: User };

export interface DecideOptions {
  readonly signal?: AbortSignal;
  /** The call will run whatever is decided. */
  readonly shadow?: boolean;
  /** The gate will never hear the answer to an `ask`. So budgets are tried before it, and the call is counted at once. */
  readonly hostAsks?: boolean;
  /** Nobody can be asked in place, so an `ask` goes to the inbox, if there is one, even with no `approvers`. */
  readonly requestApproval?: boolean;
  /** What the way in calls this call, for memory to know it by where nothing records it. */
  readonly id?: string;
}

/** A call that has been decided and recorded. It is plain data, so another process can take it up. */
export interface DecidedCall<User = CallUser> {
  /** Its id in Tool History or in memory, where it is in one. */
  readonly id?: string;
  readonly call: CompleteCall<User>;
  readonly decision: GateDecision;
  /** Its request in the inbox. Only the inbox answers that. */
  readonly approval?: ApprovalState;
  /** What the inbox answered. */
  readonly answer?: Answer;
  /** Why the decision is a `refusal`. */
  readonly error?: unknown;
}

/**
 * Whoever holds the policy, and so what it remembers and records. `policyDecider` is the one in this process;
 * the client's passes each step to the service, which has a `policyDecider` of its own.
 */
export interface Decider<User = CallUser> {
  /** Decides and records. If this rejects, the call does not run. */
  decide(call: CompleteCall<User>, options: DecideOptions): Promise<DecidedCall<User>>;
  /** Decides, but records and counts nothing. With it, a call whose run paused to ask keeps its row in Tool History. */
  preview?(call: CompleteCall<User>, options: Pick<DecideOptions, "signal">): Promise<GateDecision>;
  /** Hears the answer to an `ask`, and gives the block if a budget stops a yes. If this rejects, the call does not run. */
  answer(decided: DecidedCall<User>, answer: Answer): Promise<GateDecision | undefined>;
  /** Waits up to `ms`, and gives whether the request has been answered. */
  awaitAnswer?(approval: ApprovalState, options: { ms: number; signal?: AbortSignal }): Promise<boolean>;
  /** Hears how a call ended, and gives what the model may see of that. */
  settle(decided: DecidedCall<User>, outcome: CallOutcome, status: CallStatus): Promise<ShownOutcome>;
  /** Hears a session's messages, for rules that read them. */
  hear?(said: Said<User>): Promise<void>;
  /** Milliseconds on the decider's clock, by which a call's duration is taken. */
  now?(): number;
}

/** Fills in what every way in lets a call leave out. */
export function completeCall<User>(call: GivenCall<User>): CompleteCall<User> {
  const { source, params } = call;
  if (source != null && params !== undefined) return call as CompleteCall<User>;
  return { ...call, source: source ?? defaultSource(call.agent), params: params === undefined ? {} : params };
}

export const defaultSource = (agent: string | null | undefined): ToolCall["source"] =>
  agent ? "subagent" : "chat";

/** The decision on a call that no rule or default could decide. */
export const refusalDecision = (reason: string): GateDecision => ({
  allowed: false,
  effect: "block",
  decided_by: "refusal",
  rule_id: null,
  reason,
});

export const isByPolicy = (decision: GateDecision): decision is Decision => decision.decided_by !== "refusal";

import { messageOf } from "../format/json-values.js";
import { EFFECTS } from "../format/keywords.js";
import type { Said } from "../memory/messages.js";
import type { CallUser } from "../schemas/call.js";
import type { Answer, CallOutcome, CallStatus, ShownOutcome } from "../schemas/gate.js";
import { IN_INBOX, outOfReach, unlessOwn } from "./approvers.js";
import {
  type CompleteCall,
  completeCall,
  type DecidedCall,
  type Decider,
  type GivenCall,
  refusalDecision,
} from "./decider.js";
import { isGraphSignal } from "./pause.js";
import { type Refusal, refusalOf } from "./refusal.js";
import { mayRun, statusOf } from "./status.js";

/** Puts an `ask` to a person. Giving nothing leaves the call waiting, for the way in to answer later. */
export type Approver<User = CallUser> = (
  question: DecidedCall<User> & { readonly signal?: AbortSignal },
) => Answer | undefined | PromiseLike<Answer | undefined>;

/** For a way in that has no person to ask. Where there is a service, the `ask` then goes to its inbox. */
export const askNobody = (): Answer => ({ status: "unanswered" });

export interface GateOptions<User = CallUser> {
  readonly decider: Decider<User>;
  /** Asks the person whom the call is for, so it is never given a rule with `approvers`. Left out, an `ask` stays waiting. */
  readonly approver?: Approver<User>;
  /** Asks a rule's `approvers`, where there is no inbox. Left out, such a call is refused. */
  readonly askApprovers?: Approver<User>;
  /**
   * How long `admit` waits for an answer in the inbox. The default is 20,000 for a rule with `approvers`, and
   * else 0, since the person who may answer hears of the request only from the refusal.
   */
  readonly approvalWaitMs?: number;
  /** Decides and records, but asks nobody and stops nothing. */
  readonly shadow?: boolean;
  /** The host puts an `ask` to its user, and never tells the gate the answer. */
  readonly hostAsks?: boolean;
}

/** A call between the gate's two steps. */
export interface Admission<User = CallUser> extends DecidedCall<User> {
  readonly status: CallStatus;
  /** Run the tool only if this is true. */
  readonly mayRun: boolean;
  readonly answer?: Answer;
  /** What to give the model instead. In shadow mode, what it would have been given. */
  readonly refusal?: Refusal;
  /** Gives the call as it stands once a waiting `ask` has this answer. It counts once. */
  answerWith(answer: Answer): Promise<Admission<User>>;
  /** Takes how the call ended, and gives what the model may see. Nothing reaches the model before this. */
  settle(outcome: CallOutcome): Promise<ShownOutcome>;
}

export interface AdmitOptions<User = CallUser> {
  readonly signal?: AbortSignal;
  /** What the way in calls this call, for memory to know it by where nothing records it. */
  readonly id?: string;
  /** In place of the gate's own, for this call. */
  readonly approver?: Approver<User>;
  /** Sends an `ask` to the inbox. By default, that is done if the approver is `askNobody`. */
  readonly requestApproval?: boolean;
  /** Ends the wait for an answer in the inbox, and nothing else. */
  readonly waitSignal?: AbortSignal;
}

export interface Gate<User = CallUser> {
  /** Decides, records and asks. A call that cannot be decided is refused: it rejects only with LangGraph's pause. */
  admit(call: GivenCall<User>, options?: AdmitOptions<User>): Promise<Admission<User>>;
  /** Takes up a call that was admitted earlier, perhaps by another process. */
  resume(decided: DecidedCall<User>, answer?: Answer): Admission<User>;
  /** Takes a session's messages, for rules that read them. */
  hear(said: Said<User>): Promise<void>;
}

export const APPROVAL_WAIT_MS = 20_000;

const WITHDRAWN: Answer = { status: "unanswered", note: "the question was withdrawn." };

/**
 * The life of a call, which every way in shares: admit it, run the tool if it may run, and settle the outcome.
 *
 * @example
 * const gate = createGate({ decider: policyDecider({ policy }), approver: askNobody });
 * const admitted = await gate.admit({ tool: "refund", user, params });
 * if (!admitted.mayRun) return admitted.refusal;
 * const shown = await admitted.settle({ status: "succeeded", result: await refund(params) });
 */
export function createGate<User = CallUser>({
  decider,
  approver,
  askApprovers,
  approvalWaitMs,
  shadow,
  hostAsks,
}: GateOptions<User>): Gate<User> {
  const refused = ({ id, call }: Omit<DecidedCall<User>, "decision">, error: unknown): Admission<User> =>
    resume({ id, call, decision: refusalDecision(messageOf(error)), error });

  function resume(decided: DecidedCall<User>, answer?: Answer): Admission<User> {
    const { decision } = decided;
    const status = statusOf(decision, { answer, shadow });
    const startedAt = decider.now?.();
    let isAnswered = status !== "waiting";
    const steps: Omit<Admission<User>, Exclude<keyof DecidedCall, "answer">> = {
      status,
      mayRun: mayRun(status),
      answer,
      refusal:
        status === "allowed" || status === "approved"
          ? undefined
          : refusalOf(decision, shadow ? askNobody() : answer),
      async answerWith(given) {
        if (isAnswered) return refused(decided, "It is not waiting for an answer.");
        if (decision.approvers || decided.approval) return refused(decided, "It cannot be answered here.");
        isAnswered = true;
        return hearAnswer(decided, given);
      },
      settle(outcome) {
        const endedAt = outcome.status === "not_run" ? undefined : decider.now?.();
        if (startedAt === undefined || endedAt === undefined) return decider.settle(decided, outcome, status);
        return decider.settle(decided, { duration_ms: Math.max(0, endedAt - startedAt), ...outcome }, status);
      },
    };
    // On Node 20, each key that follows a leading spread takes longer than a whole decision.
    return Object.assign({}, decided, steps);
  }

  async function hearAnswer(decided: DecidedCall<User>, answer: Answer): Promise<Admission<User>> {
    try {
      const overBudget = await decider.answer(decided, answer);
      if (overBudget) return resume({ ...decided, decision: overBudget }, answer);
    } catch (error) {
      if (answer.status === "approved") return refused(decided, error);
    }
    return resume(decided, answer);
  }

  /** A call that is answered in the inbox while it waits is made again, and so decided afresh. */
  async function decide(call: CompleteCall<User>, options: AdmitOptions<User>): Promise<DecidedCall<User>> {
    const { signal, id, waitSignal = signal } = options;
    const { requestApproval = (options.approver ?? approver) === askNobody } = options;
    const how = { signal, id, shadow, hostAsks, requestApproval };
    const decided = await decider.decide(call, how);
    if (decided.approval?.status !== "pending") return decided;
    const ms = approvalWaitMs ?? (decided.decision.approvers ? APPROVAL_WAIT_MS : 0);
    const isAnswered = ms > 0 && (await decider.awaitAnswer?.(decided.approval, { ms, signal: waitSignal }));
    return isAnswered && !waitSignal?.aborted ? decider.decide(call, how) : decided;
  }

  async function ask(
    decided: DecidedCall<User>,
    asked: Approver<User> | undefined,
    signal: AbortSignal | undefined,
  ): Promise<Answer | undefined> {
    try {
      const answer = await asked?.({ ...decided, signal });
      return signal?.aborted ? WITHDRAWN : answer;
    } catch (error) {
      if (isGraphSignal(error)) throw error;
      return { status: "unanswered", note: `asking for that failed: ${messageOf(error)}` };
    }
  }

  return {
    resume,
    hear: async (said) => decider.hear?.(said),
    async admit(given, options = {}) {
      const call = completeCall(given);
      let decided: DecidedCall<User>;
      try {
        decided = await decide(call, options);
        if (!EFFECTS.includes(decided.decision?.effect)) throw new Error("The answer is not a decision.");
      } catch (error) {
        return refused({ call }, error);
      }
      const admitted = resume(decided, decided.answer);
      if (admitted.status !== "waiting") return admitted;
      if (decided.approval) return resume(decided, IN_INBOX);
      if (decided.decision.approvers) {
        const theirs = unlessOwn(await ask(decided, askApprovers, options.signal), call.user);
        return hearAnswer(decided, theirs ?? outOfReach(decided.decision));
      }
      const answer = await ask(decided, options.approver ?? approver, options.signal);
      return answer ? admitted.answerWith(answer) : admitted;
    },
  };
}

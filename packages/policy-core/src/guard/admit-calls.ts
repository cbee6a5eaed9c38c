import { isObject, messageOf } from "../format/json-values.js";
import { traceparentIn } from "../format/traceparent.js";
import { type Admission, type Approver, askNobody, createGate } from "../gate/create-gate.js";
import { type DecidedCall, type Decider, type GivenCall, isByPolicy } from "../gate/decider.js";
import { deciderOf } from "../gate/decider-of.js";
import type { Message } from "../schemas/call.js";
import type { Decision } from "../schemas/decision.js";
import type { Answer } from "../schemas/gate.js";
import type { GuardOptions } from "./options.js";
import { keepPaused, keyOf, type PausedCall, takeUp } from "./paused-calls.js";
import { pausedCallsOf, processClock, processMemoryOf } from "./process-memory.js";

/** What a guard is told of a call. The rest comes from its options. */
export interface GuardedCall {
  readonly tool: string;
  readonly params: unknown;
  /** The framework's id for the call. */
  readonly callId?: string;
  /** In place of the guard's own. */
  readonly session?: string;
  /** The conversation so far. */
  readonly messages?: readonly Message[];
  readonly signal?: AbortSignal;
}

export interface GuardGate<User> {
  /** Takes one call through the gate's first step. The approver is `onAsk`, unless another is given. */
  admit(call: GuardedCall, approver?: Approver<User>): Promise<Admission<User>>;
  hear(messages: readonly Message[], options?: { isWhole?: boolean }): Promise<void>;
  /** This caller's calls that paused in this process, and still wait. */
  paused(session: string | undefined): PausedCall<User>[];
}

export function answerOf(given: unknown): Answer {
  const { approved, by, note } = (isObject(given) ? given : { approved: given }) as Partial<Answer> & {
    approved?: unknown;
  };
  return { status: approved === true ? "approved" : "declined", by, note };
}

function approverOf<User>({ onAsk }: GuardOptions<User>): Approver<User> {
  if (!onAsk) return askNobody;
  return async ({ call, decision, signal }) =>
    answerOf(await onAsk({ call, decision: decision as Decision, signal }));
}

export function admitCalls<User>(options: GuardOptions<User>): GuardGate<User> {
  const { policy, classify, timeoutMs, shadow, onDecision, user, agent, source, pack, cwd } = options;
  const decider = deciderOf(policy, {
    classify,
    timeoutMs,
    memory: options.memory ?? processMemoryOf(policy),
    now: processClock,
  });
  const paused = pausedCallsOf<User>(policy);
  const callerIn = (session = options.session): string => keyOf(user, agent, source, pack, cwd, session);
  let lastHeard: string | undefined;

  async function hearConversation({ messages, session = options.session }: GuardedCall): Promise<void> {
    if (!messages?.length || session === undefined) return;
    const conversation = keyOf(session, messages);
    if (conversation === lastHeard) return;
    await decider.hear?.({ user, session, messages, isWhole: true });
    lastHeard = conversation;
  }

  async function report(admitted: Admission<User>): Promise<Admission<User>> {
    const { call, decision, refusal } = admitted;
    try {
      await onDecision?.({ call, decision: isByPolicy(decision) ? decision : undefined, refusal });
    } catch (error) {
      // Watching a policy in shadow must never be what breaks an agent.
      if (shadow) return admitted;
      if (admitted.mayRun) await admitted.settle({ status: "not_run", error: messageOf(error) });
      throw error;
    }
    return admitted;
  }

  async function admit(guarded: GuardedCall, approver = approverOf(options)): Promise<Admission<User>> {
    const { tool, params, callId, session = options.session, signal } = guarded;
    const key = (): string => keyOf(callerIn(session), callId, tool, params);
    const decide: Decider<User>["decide"] = async (call, how) => {
      await hearConversation(guarded);
      const earlier = paused.size > 0 ? paused.get(key()) : undefined;
      if (earlier) paused.delete(key());
      return (
        (earlier && (await takeUp(decider, earlier.decided, { call, signal }))) ?? decider.decide(call, how)
      );
    };
    let unanswered: DecidedCall<User> | undefined;
    const ask: Approver<User> = async (question) => {
      unanswered = { id: question.id, call: question.call, decision: question.decision };
      const answer = await approver(question);
      if (answer) unanswered = undefined;
      return answer;
    };
    const keep = (): void => {
      if (unanswered) keepPaused(paused, key(), { caller: callerIn(session), callId, decided: unanswered });
    };

    const gate = createGate({
      decider: Object.assign(Object.create(decider), { decide }),
      approver: approver === askNobody ? askNobody : ask,
      askApprovers: options.onAsk && approverOf(options),
      approvalWaitMs: options.approvalWaitMs,
      shadow,
    });
    const given = { tool, pack, user, agent, source, params, cwd, session } as GivenCall<User>;
    if (traceparentIn(options.traceparent)) given.traceparent = options.traceparent;
    const admitted = await gate.admit(given, { signal }).catch((pause: unknown) => {
      keep();
      throw pause;
    });
    if (admitted.status === "waiting") keep();
    return report(admitted);
  }

  return {
    admit,
    async hear(messages, { isWhole } = {}) {
      const { session } = options;
      lastHeard = undefined;
      if (session !== undefined) await decider.hear?.({ user, session, messages, isWhole });
    },
    paused(session) {
      const caller = callerIn(session);
      return [...paused.values()].filter((each) => each.caller === caller);
    },
  };
}

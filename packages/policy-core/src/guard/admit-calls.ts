import { isObject, messageOf } from "../format/json-values.js";
import {
  type Admission,
  type AdmitOptions,
  type Approver,
  askNobody,
  createGate,
} from "../gate/create-gate.js";
import { type GivenCall, isByPolicy } from "../gate/decider.js";
import { deciderOf } from "../gate/decider-of.js";
import type { Message } from "../schemas/call.js";
import type { Decision } from "../schemas/decision.js";
import type { Answer } from "../schemas/gate.js";
import type { GuardAnswer, GuardOptions } from "./options.js";
import { processClock, processMemoryOf } from "./process-memory.js";

/** Takes one call of the guard's caller through the gate's first step. */
export type Admit<User> = (
  tool: string,
  params: unknown,
  options?: AdmitOptions<User>,
) => Promise<Admission<User>>;

function answerOf(given: GuardAnswer): Answer {
  const { approved, by, note } = isObject(given)
    ? given
    : { approved: given, by: undefined, note: undefined };
  return { status: approved === true ? "approved" : "declined", by, note };
}

function approverOf<User>({ onAsk }: GuardOptions<User>): Approver<User> {
  if (!onAsk) return askNobody;
  return async ({ call, decision, signal }) =>
    answerOf(await onAsk({ call, decision: decision as Decision, signal }));
}

export interface GuardGate<User> {
  readonly admit: Admit<User>;
  hear(messages: readonly Message[], options?: { isWhole?: boolean }): Promise<void>;
}

export function admitCalls<User>(options: GuardOptions<User>): GuardGate<User> {
  const { policy, classify, timeoutMs, shadow, onDecision, user, agent, source, pack, cwd, session } =
    options;
  const decider = deciderOf(policy, {
    classify,
    timeoutMs,
    memory: options.memory ?? processMemoryOf(policy),
    now: processClock,
  });
  const gate = createGate({
    decider,
    approver: approverOf(options),
    askApprovers: options.onAsk && approverOf(options),
    approvalWaitMs: options.approvalWaitMs,
    shadow,
  });

  const admit: Admit<User> = async (tool, params, admitOptions) => {
    const given = { tool, pack, user, agent, source, params, cwd, session } as GivenCall<User>;
    const admitted = await gate.admit(given, admitOptions);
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
  };
  return {
    admit,
    async hear(messages, { isWhole } = {}) {
      if (session !== undefined) await gate.hear({ user, session, messages, isWhole });
    },
  };
}

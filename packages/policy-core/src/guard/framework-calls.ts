// A framework asks whether a call must pause in one step, and runs it in another, perhaps in another process.
import type { Admission, Approver } from "../gate/create-gate.js";
import { refusalOf } from "../gate/refusal.js";
import type { Answer } from "../schemas/gate.js";
import type { GuardedCall, GuardGate } from "./admit-calls.js";
import { keyOf, type PausedCall } from "./paused-calls.js";

type Admitted = Admission<unknown>;

/** What the adapters share. */
export interface FrameworkCalls {
  /**
   * Whether the framework must pause and ask its user. `toolAsks` says that the tool itself wants that, and
   * `rulesPause` that an `ask` may cause it. A call that need not pause is admitted, and kept for `admit`.
   */
  mustPause(call: GuardedCall, why: { toolAsks: boolean; rulesPause: boolean }): Promise<boolean>;
  /** Admits a call that is about to run. `askUser` gives the answer from the framework's pause. */
  admit(call: GuardedCall, askUser?: Approver<unknown>): Promise<Admitted>;
  /** Records that the user said no in the framework's pause. */
  decline(call: GuardedCall, answer: Answer): Promise<Admitted["refusal"]>;
  /** Settles a call that was admitted, and that the framework will not run. */
  abandon(callId: string): Promise<void>;
  paused(session: string | undefined): PausedCall<unknown>[];
}

/** No framework says when it gives up between its two steps. If it does come later, the call is admitted again. */
const MAX_WAIT_TO_RUN_MS = 60_000;

const NOT_RUN = "The framework did not run it.";

export function frameworkCalls(
  gate: GuardGate<unknown>,
  { onAsk, shadow }: { onAsk?: unknown; shadow?: boolean },
): FrameworkCalls {
  const held = new Map<
    string,
    { callId?: string; admitted: Admitted; timer: ReturnType<typeof setTimeout> }
  >();
  const running = new Set<GuardedCall>();
  const keyOfCall = ({ session, callId, tool, params }: GuardedCall): string =>
    keyOf(session, callId, tool, params);

  function take(key: string): Admitted | undefined {
    const { admitted, timer } = held.get(key) ?? {};
    clearTimeout(timer);
    held.delete(key);
    return admitted;
  }

  async function release(key: string): Promise<void> {
    const admitted = take(key);
    // Nobody waits for this, and a call that stays counted errs on the safe side.
    if (admitted?.mayRun) await admitted.settle({ status: "not_run", error: NOT_RUN }).catch(() => undefined);
  }

  function hold(call: GuardedCall, admitted: Admitted): void {
    const key = keyOfCall(call);
    void release(key);
    const timer = setTimeout(() => release(key), MAX_WAIT_TO_RUN_MS);
    // In Node, it must not keep a finished program alive.
    (timer as { unref?(): void }).unref?.();
    held.set(key, { callId: call.callId, admitted, timer });
  }

  /** A conversation that turns up while a tool runs is a subagent's, whose "user" is the model. */
  function admitNow(call: GuardedCall, approver?: Approver<unknown>): Promise<Admitted> {
    const isInsideTool = [...running].some(({ session }) => session === call.session);
    return gate.admit(isInsideTool ? { ...call, messages: undefined } : call, approver);
  }

  return {
    paused: gate.paused,

    async mustPause(call, { toolAsks, rulesPause }) {
      if (shadow || (!toolAsks && (onAsk || !rulesPause))) return toolAsks;
      const admitted = await admitNow(call, () => undefined);
      if (admitted.status === "waiting") return true;
      if (!(toolAsks && admitted.mayRun)) {
        hold(call, admitted);
        return false;
      }
      await admitted.settle({ status: "not_run", error: "The tool itself asked for approval." });
      return true;
    },

    async admit(call, askUser) {
      const admitted =
        (held.size > 0 ? take(keyOfCall(call)) : undefined) ??
        (await admitNow(call, onAsk ? undefined : askUser));
      if (!admitted.mayRun) return admitted;
      running.add(call);
      return {
        ...admitted,
        settle(outcome) {
          running.delete(call);
          return admitted.settle(outcome);
        },
      };
    },

    async decline(call, answer) {
      const admitted = await admitNow(call, () => answer);
      if (!admitted.mayRun) return admitted.refusal;
      // The rules do not ask, or no longer do, but the person's no stands.
      const refusal = refusalOf({ ...admitted.decision, effect: "ask", reason: "" }, answer);
      await admitted.settle({ status: "not_run", error: refusal.reason.trim() });
      return { ...refusal, reason: refusal.reason.trim() };
    },

    async abandon(callId) {
      for (const [key, each] of held) if (each.callId === callId) await release(key);
    },
  };
}

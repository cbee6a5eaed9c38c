import type { CompleteCall, DecidedCall, Decider } from "../gate/decider.js";
import type { Answer } from "../schemas/gate.js";

/** A call whose run has paused to ask. It is kept so that its answer goes to the same row of Tool History. */
export interface PausedCall<User> {
  /** Who calls, and in which session. */
  readonly caller: string;
  /** The framework's id for the call. */
  readonly callId: string | undefined;
  readonly decided: DecidedCall<User>;
}

/** By `keyOf`. One that is missing here is only recorded anew, so nothing is allowed or refused by what this holds. */
export type PausedCalls<User> = Map<string, PausedCall<User>>;

const MAX_PAUSED_CALLS = 1000;

export const keyOf = (...parts: unknown[]): string =>
  JSON.stringify(parts, (_, value) => (typeof value === "bigint" ? `${value}n` : value));

export function keepPaused<User>(paused: PausedCalls<User>, key: string, call: PausedCall<User>): void {
  paused.set(key, call);
  if (paused.size > MAX_PAUSED_CALLS) paused.delete(paused.keys().next().value as string);
}

const DECIDED_AGAIN: Answer = { status: "unanswered", note: "it was decided again when its run went on." };

/** Gives the paused call if the same rule would still ask. If not, its row is closed, and it must be decided afresh. */
export async function takeUp<User>(
  decider: Decider<User>,
  decided: DecidedCall<User>,
  { call, signal }: { call: CompleteCall<User>; signal: AbortSignal | undefined },
): Promise<DecidedCall<User> | undefined> {
  const now = await decider.preview?.(call, { signal }).catch(() => undefined);
  const isSameAsk = now?.effect === "ask" && now.rule_id === decided.decision.rule_id;
  if (now && isSameAsk && !now.approvers) return { ...decided, decision: now };
  // The old row may have been closed or deleted meanwhile, which is no reason to refuse the call.
  await decider.answer(decided, DECIDED_AGAIN).catch(() => undefined);
  return undefined;
}

import type { ClassifierOptions } from "../chain/classifiers.js";
import { messageOf } from "../format/json-values.js";
import type { Source } from "../format/keywords.js";
import type { CallUser, ToolCall } from "../schemas/call.js";
import type { Decision } from "../schemas/decision.js";
import type { Refusal } from "./refusal.js";

/** A call whose user is in the form that the policy takes. */
type GuardedCall<User> = Omit<ToolCall, "user"> & { user: User };

export interface GuardReport<User = CallUser> {
  call: GuardedCall<User>;
  /** Absent if the call could not be decided. */
  decision: Decision | undefined;
  /** Absent if the call was allowed or approved. In shadow mode, the refusal that it would have had. */
  refusal: Refusal | undefined;
}

export interface GuardOptions<User = CallUser> extends Pick<ClassifierOptions, "classify" | "timeoutMs"> {
  /** A compiled policy, or anything else that decides calls. */
  policy: { decideAsync: (call: GuardedCall<User>, options?: ClassifierOptions) => Promise<Decision> };
  user: User;
  agent?: string;
  /** The default is `subagent` with an agent, and else `chat`. */
  source?: Source;
  /** Left out, each tool's pack is looked up in the policy's catalog. */
  pack?: string;
  cwd?: string;
  /** Settles an `ask`. The call runs only if this gives `true`. */
  onAsk?: (question: {
    call: GuardedCall<User>;
    decision: Decision;
    signal?: AbortSignal;
  }) => boolean | PromiseLike<boolean>;
  /** Hears of each call before it runs or is refused. If this throws, so does the call, except in shadow mode. */
  onDecision?: (report: GuardReport<User>) => unknown;
  /** Decides and reports, but asks nobody and refuses nothing. */
  shadow?: boolean;
}

/** Why an `ask` is not to run, or undefined if it was approved. */
async function seekApproval<User>(
  { onAsk, shadow }: GuardOptions<User>,
  call: GuardedCall<User>,
  decision: Decision,
  signal?: AbortSignal,
): Promise<string | undefined> {
  if (shadow || !onAsk) return "It needs approval, and nobody could be asked.";
  try {
    const isApproved = (await onAsk({ call, decision, signal })) === true;
    return isApproved && !signal?.aborted ? undefined : "It needs approval, which was not given.";
  } catch (error) {
    return `It needs approval, and asking for that failed: ${messageOf(error)}`;
  }
}

async function judge<User>(
  options: GuardOptions<User>,
  call: GuardedCall<User>,
  signal?: AbortSignal,
): Promise<GuardReport<User>> {
  const { policy, classify, timeoutMs } = options;
  let decision: Decision | undefined;
  const refused = (reason: string): GuardReport<User> => ({
    call,
    decision,
    refusal: {
      refused: true,
      reason: `This call was not run. ${reason}`,
      rule_id: decision?.rule_id ?? null,
    },
  });

  try {
    decision = await policy.decideAsync(call, { classify, timeoutMs, signal });
  } catch (error) {
    return refused(`It could not be decided: ${messageOf(error)}`);
  }
  if (decision.effect === "ask") {
    const cause = await seekApproval(options, call, decision, signal);
    if (cause) return refused(`${cause} ${decision.reason}`);
  } else if (decision.effect !== "allow") return refused(decision.reason);
  return { call, decision, refusal: undefined };
}

/** Resolves to a refusal, or to undefined if the call may run. */
export async function vetCall<User>(
  options: GuardOptions<User>,
  tool: string,
  params: unknown,
  signal?: AbortSignal,
): Promise<Refusal | undefined> {
  const { user, agent, source = agent ? "subagent" : "chat", pack, cwd, onDecision, shadow } = options;
  const call = {
    tool,
    pack,
    user,
    agent,
    source,
    params: params === undefined ? {} : params,
    cwd,
  } as GuardedCall<User>;
  const report = await judge(options, call, signal);
  try {
    await onDecision?.(report);
  } catch (error) {
    // Watching a policy in shadow must never be what breaks an agent.
    if (!shadow) throw error;
  }
  return shadow ? undefined : report.refusal;
}

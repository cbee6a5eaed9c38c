import type { ClassifierOptions } from "../chain/classifiers.js";
import type { Source } from "../format/keywords.js";
import type { CompleteCall } from "../gate/decider.js";
import type { HasDecider } from "../gate/decider-of.js";
import type { Decides } from "../gate/parts.js";
import type { Refusal } from "../gate/refusal.js";
import type { MemoryStore } from "../memory/store.js";
import type { CallUser } from "../schemas/call.js";
import type { Decision } from "../schemas/decision.js";

export interface GuardReport<User = CallUser> {
  call: CompleteCall<User>;
  /** Absent if the call could not be decided. */
  decision: Decision | undefined;
  /** Absent if the call was allowed or approved. In shadow mode, the refusal that it would have had. */
  refusal: Refusal | undefined;
}

export interface GuardOptions<User = CallUser> extends Pick<ClassifierOptions, "classify" | "timeoutMs"> {
  /** A compiled policy, or anything else that decides calls. */
  policy: HasDecider<User> | Decides<User>;
  user: User;
  agent?: string;
  /** The default is `subagent` with an agent, and else `chat`. */
  source?: Source;
  /** Left out, each tool's pack is looked up in the policy's catalog. */
  pack?: string;
  cwd?: string;
  /** The conversation that the calls are part of. */
  session?: string;
  /** The W3C trace that the calls are part of, for Tool History. */
  traceparent?: string;
  /** Where a compiled policy's memory is kept. By default that is in this process, shared by all its guards. */
  memory?: MemoryStore;
  /** Answers an `ask`. The call runs only if this gives `true`, or `{ approved: true }` with who said so. */
  onAsk?: (question: {
    call: CompleteCall<User>;
    decision: Decision;
    signal?: AbortSignal;
  }) => GuardAnswer | PromiseLike<GuardAnswer>;
  /** How long a call waits for an answer in the service's inbox. The default is 20,000 if the rule has `approvers`, and else 0. */
  approvalWaitMs?: number;
  /** Hears of each call before it runs or is refused. If this throws, so does the call, except in shadow mode. */
  onDecision?: (report: GuardReport<User>) => unknown;
  /** Decides and reports, but asks nobody and refuses nothing. */
  shadow?: boolean;
}

export type GuardAnswer = boolean | { approved: boolean; by?: string; note?: string };

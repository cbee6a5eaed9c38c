// What `policyDecider` is made from.
import type { ClassifierOptions } from "../chain/classifiers.js";
import type { Inputs } from "../chain/inputs.js";
import type { PolicyMemory } from "../memory/policy-memory.js";
import type { MemoryStore } from "../memory/store.js";
import type { CallUser } from "../schemas/call.js";
import type { ClassifierAnswer, Decision, Explanation } from "../schemas/decision.js";
import type { Answer, ApprovalState, GateDecision, ShownOutcome } from "../schemas/gate.js";
import type { CompleteCall } from "./decider.js";

/** A compiled policy, or anything else that decides as one does. */
export interface Decides<User = CallUser> {
  decideAsync(call: CompleteCall<User>, options?: ClassifierOptions & Inputs): Promise<Decision>;
  resolve?(call: CompleteCall<User>): CompleteCall<User>;
  pathsOf?(call: CompleteCall<User>): string[];
  mayClassify?(call: CompleteCall<User>): boolean;
  decide?(call: CompleteCall<User>, options?: Inputs & { answers?: readonly ClassifierAnswer[] }): Decision;
  explain?(
    call: CompleteCall<User>,
    options?: Inputs & { answers?: readonly ClassifierAnswer[] },
  ): Explanation;
  readonly memory?: PolicyMemory;
}

export interface CallToRecord<User = CallUser> {
  readonly call: CompleteCall<User>;
  readonly decision: GateDecision;
  readonly classifiers: readonly ClassifierAnswer[];
  readonly shadow: boolean;
  readonly approval?: ApprovalState;
}

/** Keeps Tool History. A call or an approval that cannot be recorded does not run. */
export interface Recorder<User = CallUser> {
  /** Gives the call's id. */
  call(record: CallToRecord<User>): string | Promise<string>;
  answer(id: string, answer: Answer): unknown;
  /** Gives false if the call had this outcome already. */
  outcome(id: string, outcome: ShownOutcome): unknown;
}

export interface HeldApproval {
  readonly approval: ApprovalState;
  /** The call that opened it. */
  readonly callId: string;
  readonly answer?: Answer;
}

/** Keeps requests for approval. It needs a `transaction`, in which `hold` comes first. */
export interface Inbox<User = CallUser> {
  /** Outside a transaction: false if `hold` would find nothing, which spares the call one. */
  mayHold?(call: CompleteCall<User>, decision: Decision): Promise<boolean>;
  /** Gives this call's request, unless it is used or expired. No other process gets it before the transaction ends. */
  hold(call: CompleteCall<User>, decision: Decision): Promise<HeldApproval | undefined>;
  /** `record` stores the call that asks, and gives its id. */
  open(
    call: CompleteCall<User>,
    explanation: Decision & Partial<Explanation>,
    record: (approval: ApprovalState) => Promise<string>,
  ): Promise<HeldApproval>;
  use(approval: ApprovalState): Promise<void>;
}

/** What a step writes to. */
export interface Stores<User = CallUser> {
  readonly recorder?: Recorder<User>;
  /** Left out, every memory is unknown. */
  readonly memory?: MemoryStore;
  readonly inbox?: Inbox<User>;
}

/** Gives `work` stores whose writes are all kept, or none. */
export type Transaction<User = CallUser> = <Result>(
  work: (stores: Stores<User>) => Promise<Result>,
) => Promise<Result>;

export type Classifiers = Pick<ClassifierOptions, "classify" | "timeoutMs">;

export interface PolicyDeciderOptions<User = CallUser> extends Stores<User>, Classifiers {
  readonly policy: Decides<User>;
  /** Without it, a step writes to the stores above. */
  readonly transaction?: Transaction<User>;
  /**
   * In place of `transaction`, to decide a call that is counted. That step takes its places first, reads memory, records
   * the call and adds to counts. It can be run again if nothing was kept, so several may share one commit.
   */
  readonly countingTransaction?: Transaction<User>;
  /** Reads memory, and changes nothing in it. */
  readonly readOnly?: boolean;
  /** Follows the symbolic links in an absolute path, for a way in that runs beside the files. */
  readonly realPath?: (path: string) => string;
  /** Milliseconds since 1970. Memory and an expression's `now` need it. */
  readonly now?: () => number;
}

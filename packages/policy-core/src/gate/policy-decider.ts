import type { ClassifierOptions } from "../chain/classifiers.js";
import { messageOf } from "../format/json-values.js";
import type { CallUser } from "../schemas/call.js";
import type { ClassifierAnswer, Decision } from "../schemas/decision.js";
import type { Answer, CallOutcome, GateDecision } from "../schemas/gate.js";
import { type CompleteCall, type Decider, refusalDecision } from "./decider.js";
import { withLinks } from "./links.js";

/** A compiled policy, or anything else that decides as one does. */
export interface Decides<User = CallUser> {
  decideAsync(call: CompleteCall<User>, options?: ClassifierOptions): Promise<Decision>;
  resolve?(call: CompleteCall<User>): CompleteCall<User>;
  pathsOf?(call: CompleteCall<User>): string[];
}

type Classifiers = Pick<ClassifierOptions, "classify" | "timeoutMs">;

/** Rules that are kept and recorded elsewhere, such as those of `@rulebench/client/local`. */
export interface HasDecider<User = CallUser> {
  decider(options: Classifiers): Decider<User>;
}

/** The decider for whatever a user gives as a `policy` option. */
export function deciderOf<User>(
  policy: HasDecider<User> | Decides<User>,
  classifiers: Classifiers = {},
): Decider<User> {
  return "decider" in policy ? policy.decider(classifiers) : policyDecider({ policy, ...classifiers });
}

export interface CallToRecord<User = CallUser> {
  readonly call: CompleteCall<User>;
  readonly decision: GateDecision;
  readonly classifiers: readonly ClassifierAnswer[];
  readonly shadow: boolean;
}

/** Keeps Tool History. A call or an approval that cannot be recorded does not run. */
export interface Recorder<User = CallUser> {
  /** Gives the call's id. */
  call(record: CallToRecord<User>): string | Promise<string>;
  answer(id: string, answer: Answer): unknown;
  outcome(id: string, outcome: CallOutcome): unknown;
}

export interface PolicyDeciderOptions<User = CallUser> extends Classifiers {
  readonly policy: Decides<User>;
  readonly recorder?: Recorder<User>;
  /** Follows the symbolic links in an absolute path, for a way in that runs beside the files. */
  readonly realPath?: (path: string) => string;
  readonly now?: () => number;
}

/** Decides in this process. */
export function policyDecider<User = CallUser>(options: PolicyDeciderOptions<User>): Decider<User> {
  const { policy, recorder, classify, timeoutMs, realPath, now } = options;
  return {
    now,
    async decide(given, { signal, shadow = false }) {
      const classifiers: ClassifierAnswer[] = [];
      const onAnswer = (answer: ClassifierAnswer): void => void classifiers.push(answer);
      let call = given;
      let decision: GateDecision;
      let error: unknown;
      try {
        if (realPath && policy.pathsOf) call = withLinks(call, policy.pathsOf(call), realPath);
        decision = await policy.decideAsync(call, { classify, timeoutMs, signal, onAnswer });
        call = policy.resolve?.(call) ?? call;
      } catch (thrown) {
        error = thrown;
        decision = refusalDecision(messageOf(thrown));
      }
      const id = await recorder?.call({ call, decision, classifiers, shadow });
      return { id, call, decision, error };
    },
    async answer({ id }, answer) {
      if (id !== undefined) await recorder?.answer(id, answer);
    },
    async settle({ id }, outcome) {
      if (id !== undefined) await recorder?.outcome(id, outcome);
      return outcome;
    },
  };
}

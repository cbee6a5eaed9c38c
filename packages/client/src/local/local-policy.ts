import {
  CallError,
  type CallOutcome,
  type CallUser,
  type ClassifierOptions,
  type Classify,
  completeCall,
  createGate,
  type DecidedCall,
  type Decider,
  type GateDecision,
  type GivenCall,
  type Policy,
  policyDecider,
  refusalDecision,
  type ToolCall,
} from "@rulebench/policy-core";
import { v7 } from "uuid";
import { type ClientOptions, createClient } from "../client.js";
import { unwrap } from "../errors.js";
import { type LocalRecorder, localRecorder } from "./recorder.js";
import { repeat } from "./repeat.js";
import { createReporter } from "./reporter.js";
import { keepSnapshot } from "./snapshot.js";

export interface LocalPolicyOptions extends ClientOptions {
  /** A service's or an admin's key. */
  readonly key: string;
  /** How often the snapshot is checked, and unsent history is tried again. The default is 2,000. */
  readonly refreshMs?: number;
  /** How long the last snapshot serves when the service cannot confirm it. The default is 60,000. */
  readonly maxAgeMs?: number;
  /** Whether calls go to Tool History. They do by default. */
  readonly record?: boolean;
  /** Hears failures in the background. They go to `console.warn` by default. */
  readonly onError?: (error: Error) => void;
}

/** A call, whose `user` is a member's id or someone described in full. */
export type LocalCall = GivenCall<string | CallUser>;

/** `revision` is null when there was no snapshot to decide by. */
export type LocalDecision = GateDecision & { readonly id: string; readonly revision: number | null };

type Classifiers = Pick<ClassifierOptions, "classify" | "timeoutMs">;

export interface LocalPolicy {
  /** Resolves once there is a fresh snapshot, and rejects with the cause if one cannot be fetched now. */
  ready(): Promise<void>;
  /** Decides with no I/O, so a classifier is unknown. Throws a `CallError` for a call that cannot be decided. */
  decide(call: LocalCall): LocalDecision;
  /** Decides, running classifiers through the service unless `classify` is given. */
  decideAsync(
    call: LocalCall,
    options?: Classifiers & { readonly signal?: AbortSignal },
  ): Promise<LocalDecision>;
  /** These rules for a gate or a guard, which then records answers and outcomes by itself. */
  decider(options?: Classifiers): Decider<string | CallUser>;
  reportOutcome(id: string, outcome: CallOutcome): void;
  /** Resolves once the service has stored all history so far. */
  flush(): Promise<void>;
  /** Stops refreshing and flushes. Later calls are blocked. */
  close(): Promise<void>;
}

/**
 * Decides in this process from a snapshot of the workspace, which it keeps fresh.
 *
 * @example
 * const rules = createLocalPolicy({ url, key });
 * await rules.ready();
 * rules.decide({ user: "mina", tool: "refund", params: { amount: 900 } }).allowed;
 */
export function createLocalPolicy(options: LocalPolicyOptions): LocalPolicy {
  const { refreshMs = 2000, maxAgeMs = 60_000, record = true } = options;
  if (!(refreshMs > 0 && maxAgeMs > refreshMs))
    throw new RangeError("maxAgeMs must be above refreshMs, and that above 0.");
  const onError = options.onError ?? ((error: Error): void => console.warn(`Rulebench: ${error.message}`));
  const client = createClient(options);
  const keeper = keepSnapshot(client, maxAgeMs);
  const reporter = createReporter(client, onError);
  const stops = [repeat(refreshMs, keeper.refresh, onError), repeat(refreshMs, reporter.flush, onError)];
  let isClosed = false;

  const classifyOnService: Classify = async ({ signal, ...body }) =>
    (await unwrap(client.POST("/api/v1/classifiers/run", { body, signal }))).answer;

  const outcomes = localRecorder(record ? reporter : undefined, onError);

  /** The call with its member looked up, and the rules to decide it by. They throw if it cannot be decided. */
  function prepare(given: LocalCall): Prepared {
    const snapshot = isClosed ? "This local policy has been closed." : keeper.current();
    const held = typeof snapshot === "string" ? undefined : snapshot;
    const { user: named } = given;
    const is_member = typeof named === "string";
    const user = is_member ? held?.members.get(named) : named;
    const revision = held?.revision ?? null;
    function rules(): Policy {
      if (!held) throw new Error(snapshot as string);
      if (user || !is_member) return held.policy;
      const message = `There is no member ${JSON.stringify(named)} in this workspace.`;
      throw new CallError("malformed_call", "user", message);
    }
    return {
      call: completeCall({ ...given, user: user ?? { id: named as string, role: "unknown", groups: [] } }),
      rules,
      revision,
      timeoutMs: held?.classifierTimeoutMs,
      recorder: localRecorder(record ? reporter : undefined, onError, { is_member, revision }),
    };
  }

  function deciderOf({ rules, recorder, timeoutMs }: Prepared, options: Classifiers): Decider {
    return policyDecider({
      policy: {
        decideAsync: (call, classifiers) => rules().decideAsync(call, classifiers),
        resolve: (call) => rules().resolve(call),
      },
      recorder,
      classify: options.classify ?? classifyOnService,
      timeoutMs: options.timeoutMs ?? timeoutMs,
    });
  }

  return {
    ready: keeper.refresh,
    decide(given) {
      const { call, rules, revision, recorder } = prepare(given);
      let decided: DecidedCall;
      try {
        decided = { call: rules().resolve(call), decision: rules().decide(call) };
      } catch (error) {
        decided = refused(call, error);
      }
      try {
        const id = recorder.call({ ...decided, classifiers: [], shadow: false });
        return localDecision({ ...decided, id }, revision);
      } catch (error) {
        return localDecision(refused(call, error), revision);
      }
    },
    async decideAsync(given, { signal, ...classifiers } = {}) {
      const prepared = prepare(given);
      const gate = createGate({ decider: deciderOf(prepared, classifiers) });
      return localDecision(await gate.admit(prepared.call, { signal }), prepared.revision);
    },
    decider: (classifiers = {}) => ({
      now: () => performance.now(),
      decide(given, decideOptions) {
        const prepared = prepare(given);
        return deciderOf(prepared, classifiers).decide(prepared.call, decideOptions);
      },
      answer: async ({ id = "" }, answer) => void outcomes.answer(id, answer),
      async settle({ id }, outcome) {
        if (id !== undefined) outcomes.outcome(id, outcome);
        return outcome;
      },
    }),
    reportOutcome: (id, outcome) => void outcomes.outcome(id, outcome),
    flush: reporter.flush,
    close() {
      isClosed = true;
      for (const stop of stops) stop();
      return reporter.flush();
    },
  };
}

interface Prepared {
  readonly call: ToolCall;
  rules(): Policy;
  readonly revision: number | null;
  readonly timeoutMs: number | undefined;
  readonly recorder: LocalRecorder;
}

const refused = (call: ToolCall, error: unknown): DecidedCall => ({
  call,
  decision: refusalDecision((error as Error).message),
  error,
});

function localDecision({ id = v7(), decision, error }: DecidedCall, revision: number | null): LocalDecision {
  if (error instanceof CallError) throw error;
  return { ...decision, id, revision };
}

import {
  type ApprovalState,
  CallError,
  type CallOutcome,
  type CallUser,
  type ClassifierOptions,
  createGate,
  type DecidedCall,
  type Decider,
  type GateDecision,
  type GivenCall,
  refusalDecision,
  type ToolCall,
} from "@rulebench/policy-core";
import { type ClientOptions, createClient } from "../client.js";
import { newCallId } from "./call-ids.js";
import { localDeciding } from "./deciding.js";
import { localRecorder } from "./recorder.js";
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
export type LocalDecision = GateDecision & {
  readonly id: string;
  readonly revision: number | null;
  readonly approval?: ApprovalState;
};

type Classifiers = Pick<ClassifierOptions, "classify" | "timeoutMs">;

export interface LocalPolicy {
  /** Resolves once there is a fresh snapshot, and rejects with the cause if one cannot be fetched now. */
  ready(): Promise<void>;
  /** Decides with no I/O, so a classifier is unknown and a call that touches memory is refused. Throws a `CallError` for a call that cannot be decided. */
  decide(call: LocalCall): LocalDecision;
  /** Decides, running classifiers through the service unless `classify` is given. A rule with `approvers` opens an approval. */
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

  const { prepare, deciderFor, hasMemory } = localDeciding({
    client,
    reporter,
    record,
    current: () => (isClosed ? "This local policy has been closed." : keeper.current()),
    onError,
  });

  let hasWarned = false;
  function handOver(decided: DecidedCall<unknown>, revision: number | null): LocalDecision {
    if (decided.decision.redact && !hasWarned) {
      hasWarned = true;
      onError(
        new Error(
          "The rules redact results, which deciding alone cannot. Use a guard, or call redactOutcome(decision.redact, outcome).",
        ),
      );
    }
    return localDecision(decided, revision);
  }

  return {
    ready: keeper.refresh,
    decide(given) {
      const { call, rules, revision, recorder, needsService } = prepare(given);
      let decided: DecidedCall;
      try {
        if (needsService) throw new Error("Only the service can decide this call. Use decideAsync.");
        decided = { call: rules().resolve(call), decision: rules().decide(call, { now: Date.now() }) };
      } catch (error) {
        decided = refused(call, error);
      }
      try {
        const id = recorder.call({ ...decided, classifiers: [], shadow: false });
        return handOver({ ...decided, id }, revision);
      } catch (error) {
        return localDecision(refused(call, error), revision);
      }
    },
    async decideAsync(given, { signal, ...classifiers } = {}) {
      const { revision } = prepare(given);
      return handOver(
        await createGate({ decider: deciderFor(classifiers), approvalWaitMs: 0 }).admit(given, { signal }),
        revision,
      );
    },
    decider: (classifiers = {}) => deciderFor(classifiers),
    reportOutcome(id, outcome) {
      // Memory needs outcomes even from a client that records no calls of its own.
      if (record || hasMemory()) localRecorder(reporter, onError).outcome(id, outcome);
    },
    flush: reporter.flush,
    close() {
      isClosed = true;
      for (const stop of stops) stop();
      return reporter.flush();
    },
  };
}

const refused = (call: ToolCall, error: unknown): DecidedCall => ({
  call,
  decision: refusalDecision((error as Error).message),
  error,
});

function localDecision(
  { id = newCallId(), decision, approval, error }: DecidedCall<unknown>,
  revision: number | null,
): LocalDecision {
  if (error instanceof CallError) throw error;
  return { revision, ...decision, id, ...(approval && { approval }) };
}

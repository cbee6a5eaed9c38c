import {
  CallError,
  type CallUser,
  type ClassifierAnswer,
  type Classify,
  type Decision,
  type ToolCall,
} from "@rulebench/policy-core";
import { v7 } from "uuid";
import { type ClientOptions, createClient } from "../client.js";
import { unwrap } from "../errors.js";
import { repeat } from "./repeat.js";
import { createReporter, type Report } from "./reporter.js";
import { keepSnapshot, type Snapshot } from "./snapshot.js";

export interface LocalPolicyOptions extends ClientOptions {
  /** A service's or an admin's key. */
  readonly key: string;
  /** How often the snapshot is checked and history is sent. The default is 2,000. */
  readonly refreshMs?: number;
  /** How long the last snapshot serves when the service cannot confirm it. The default is 60,000. */
  readonly maxAgeMs?: number;
  /** Whether calls go to Tool History. They do by default. */
  readonly record?: boolean;
  /** Hears failures in the background. They go to `console.warn` by default. */
  readonly onError?: (error: Error) => void;
}

/** A call, whose `user` is a member's id or someone described in full. */
export type LocalCall = Pick<ToolCall, "tool" | "pack" | "agent" | "cwd"> &
  Partial<Pick<ToolCall, "source" | "params">> & { readonly user: string | CallUser };

/** `revision` is null when there was no snapshot to decide by. */
export type LocalDecision = Decision & { readonly id: string; readonly revision: number | null };

export type CallOutcome = Report["outcomes"][number]["outcome"];

export interface LocalPolicy {
  /** Resolves once there is a fresh snapshot, and rejects with the cause if one cannot be fetched now. */
  ready(): Promise<void>;
  /** Decides with no I/O, so a classifier is unknown. Throws a `CallError` for a call that cannot be decided. */
  decide(call: LocalCall): LocalDecision;
  /** Decides, running classifiers through the service. */
  decideAsync(call: LocalCall, options?: { readonly signal?: AbortSignal }): Promise<LocalDecision>;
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

  const classify: Classify = async ({ signal, ...body }) =>
    (await unwrap(client.POST("/api/v1/classifiers/run", { body, signal }))).answer;

  /** A call that cannot be recorded is not allowed. */
  function finish(
    given: LocalCall,
    call: ToolCall,
    decision: Recorded,
    classifiers: ClassifierAnswer[] = [],
  ): LocalDecision {
    const id = v7();
    try {
      if (record)
        reporter.add("calls", { id, call, is_member: typeof given.user === "string", decision, classifiers });
    } catch (error) {
      return {
        ...refusal(`The call cannot be recorded: ${(error as Error).message}.`, decision.revision),
        decided_by: "default",
        id,
      };
    }
    return { ...decision, decided_by: decision.decided_by === "rule" ? "rule" : "default", id };
  }

  /** The call with its user and pack looked up, or the decision when there is no snapshot to go on with. */
  function prepare(given: LocalCall): { snapshot: Snapshot; call: ToolCall } | LocalDecision {
    const snapshot = isClosed ? "This local policy has been closed." : keeper.current();
    const member =
      typeof snapshot === "object" && typeof given.user === "string"
        ? snapshot.members.get(given.user)
        : undefined;
    const call = callOf(given, member);
    if (typeof snapshot === "string") return finish(given, call, refusal(snapshot, null));
    if (typeof given.user === "string" && !member) {
      throw new CallError(
        "malformed_call",
        "user",
        `There is no member ${JSON.stringify(given.user)} in this workspace.`,
      );
    }
    try {
      return { snapshot, call: snapshot.policy.resolve(call) };
    } catch (error) {
      if (error instanceof CallError && error.code !== "malformed_call")
        finish(given, call, refusal(error.message, snapshot.revision));
      throw error;
    }
  }

  return {
    ready: keeper.refresh,
    decide(given) {
      const prepared = prepare(given);
      if ("id" in prepared) return prepared;
      const { snapshot, call } = prepared;
      return finish(given, call, { ...snapshot.policy.decide(call), revision: snapshot.revision });
    },
    async decideAsync(given, { signal } = {}) {
      const prepared = prepare(given);
      if ("id" in prepared) return prepared;
      const { snapshot, call } = prepared;
      const answers: ClassifierAnswer[] = [];
      const decision = await snapshot.policy.decideAsync(call, {
        classify,
        signal,
        timeoutMs: snapshot.classifierTimeoutMs,
        onAnswer: (answer) => void answers.push(answer),
      });
      return finish(given, call, { ...decision, revision: snapshot.revision }, answers);
    },
    reportOutcome(id, outcome) {
      try {
        if (record) reporter.add("outcomes", { id, outcome });
      } catch (error) {
        onError(new Error(`An outcome cannot be recorded: ${(error as Error).message}.`, { cause: error }));
      }
    },
    flush: reporter.flush,
    close() {
      isClosed = true;
      for (const stop of stops) stop();
      return reporter.flush();
    },
  };
}

type Recorded = Report["calls"][number]["decision"];

function refusal(reason: string, revision: number | null): Recorded {
  return { allowed: false, effect: "block", decided_by: "refusal", rule_id: null, reason, revision };
}

/** The same defaults as the service's. */
function callOf(
  { tool, pack, user, agent, source, params = {}, cwd }: LocalCall,
  member: CallUser | undefined,
): ToolCall {
  const person = typeof user === "string" ? (member ?? { id: user, role: "unknown", groups: [] }) : user;
  return { tool, pack, user: person, agent, source: source ?? (agent ? "subagent" : "chat"), params, cwd };
}

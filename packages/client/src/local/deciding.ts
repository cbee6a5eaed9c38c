import {
  CallError,
  type CallUser,
  type ClassifierOptions,
  type Classify,
  completeCall,
  type Decider,
  type GateDecision,
  type GivenCall,
  type Policy,
  policyDecider,
  redactOutcome,
  type ToolCall,
} from "@rulebench/policy-core";
import type { Client } from "../client.js";
import { unwrap } from "../errors.js";
import { serviceDecider } from "../service-decider.js";
import { type LocalRecorder, localRecorder } from "./recorder.js";
import type { Reporter } from "./reporter.js";
import type { Snapshot } from "./snapshot.js";

type Person = string | CallUser;

interface Prepared {
  /** With its member looked up. */
  readonly call: ToolCall;
  /** Throws if the call cannot be decided. */
  rules(): Policy;
  /** What decides it is shared between processes, and so is the service's. */
  readonly needsService: boolean;
  readonly revision: number | null;
  readonly timeoutMs: number | undefined;
  readonly recorder: LocalRecorder;
}

interface Parts {
  readonly client: Client;
  readonly reporter: Reporter;
  readonly record: boolean;
  /** The snapshot, or why there is none. */
  current(): Snapshot | string;
  onError(error: Error): void;
}

interface LocalDeciding {
  prepare(call: GivenCall<Person>): Prepared;
  deciderFor(options: Pick<ClassifierOptions, "classify" | "timeoutMs">): Decider<Person>;
  hasMemory(): boolean;
}

function needsService(policy: Policy, call: ToolCall): boolean {
  try {
    return policy.memory?.planOf(call) !== undefined;
  } catch {
    // It is malformed, and will be refused here.
    return false;
  }
}

export function localDeciding({ client, reporter, record, current, onError }: Parts): LocalDeciding {
  const history = record ? reporter : undefined;
  const laterSteps = localRecorder(history, onError);
  const service = serviceDecider(client, { onError }) as Decider<Person>;
  const decidedByService = new WeakSet<object>();
  const hasMemory = (): boolean => (current() as Partial<Snapshot>).policy?.memory !== undefined;

  const classifyOnService: Classify = async ({ signal, ...body }) =>
    (await unwrap(client.POST("/api/v1/classifiers/run", { body, signal }))).answer;

  const decideOnService: Decider<Person>["decide"] = async (given, how) => {
    // What is still on its way may be what this call's rules read, or what its approver is shown.
    await reporter.flush();
    const decided = await service.decide(given, how);
    decidedByService.add(decided.call);
    return decided;
  };

  function prepare(given: GivenCall<Person>): Prepared {
    const snapshot = current();
    const held = typeof snapshot === "string" ? undefined : snapshot;
    const { user: named } = given;
    const is_member = typeof named === "string";
    const user = is_member ? held?.members.get(named) : named;
    const revision = held?.revision ?? null;
    const call = completeCall({
      ...given,
      user: user ?? { id: named as string, role: "unknown", groups: [] },
    });
    return {
      call,
      rules() {
        if (!held) throw new Error(snapshot as string);
        if (user || !is_member) return held.policy;
        throw new CallError(
          "malformed_call",
          "user",
          `There is no member ${JSON.stringify(named)} in this workspace.`,
        );
      },
      needsService: !!held && !!user && needsService(held.policy, call),
      revision,
      timeoutMs: held?.classifierTimeoutMs,
      recorder: localRecorder(history, onError, { is_member, revision }),
    };
  }

  return {
    prepare,
    hasMemory,
    deciderFor: (options) => ({
      now: () => performance.now(),
      async decide(given, how) {
        const { call, rules, recorder, timeoutMs, needsService } = prepare(given);
        if (needsService) return decideOnService(given, how);
        const isForInbox = ({ effect, approvers }: GateDecision): boolean =>
          effect === "ask" && !how.shadow && (!!approvers || (record && !!how.requestApproval));
        const decided = await policyDecider<CallUser>({
          policy: {
            decideAsync: (each, inputs) => rules().decideAsync(each, inputs),
            resolve: (each) => rules().resolve(each),
          },
          // The service records what it decides.
          recorder: {
            ...recorder,
            call: (entry) => (isForInbox(entry.decision) ? "" : recorder.call(entry)),
          },
          classify: options.classify ?? classifyOnService,
          timeoutMs: options.timeoutMs ?? timeoutMs,
          now: Date.now,
        }).decide(call, how);
        return isForInbox(decided.decision) ? decideOnService(given, how) : decided;
      },
      awaitAnswer: service.awaitAnswer,
      async preview(given, { signal }) {
        const { call, rules, timeoutMs, needsService } = prepare(given);
        if (needsService && service.preview) {
          await reporter.flush();
          return service.preview(given, { signal });
        }
        const classifiers = {
          classify: options.classify ?? classifyOnService,
          timeoutMs: options.timeoutMs ?? timeoutMs,
        };
        return rules().decideAsync(call, { ...classifiers, signal, now: Date.now() });
      },
      async answer(decided, answer) {
        if (decidedByService.has(decided.call)) return service.answer(decided, answer);
        laterSteps.answer(decided.id as string, answer);
        return undefined;
      },
      async settle(decided, outcome, status) {
        if (decidedByService.has(decided.call)) return service.settle(decided, outcome, status);
        if (decided.id !== undefined) laterSteps.outcome(decided.id, outcome);
        return redactOutcome(decided.decision.redact, outcome);
      },
      async hear(said) {
        if (hasMemory() || typeof current() === "string") await service.hear?.(said);
      },
    }),
  };
}

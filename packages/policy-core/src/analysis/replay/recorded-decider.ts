import { appliesWhenUnknown } from "../../chain/when-unknown.js";
import { CallError } from "../../format/errors.js";
import { mayRun } from "../../gate/status.js";
import type { Condition, ConditionTrace, Decision, Inputs, Policy } from "../../index.js";
import type { Said } from "../../memory/messages.js";
import { memoryUsesOf } from "../../memory/uses.js";
import { lacksAnswer, tryDecide } from "../calls.js";
import { holdsMask, maskFinder } from "./masks.js";
import { rebuildMemory } from "./rebuilt-memory.js";
import type { RecordedCall, UndecidedCause } from "./recorded-call.js";

export interface RecordedDecider {
  /** Also enters the call in memory, if it would have run. */
  decide(recorded: RecordedCall): Decision | UndecidedCause;
  /** Enters a call in memory as it really went. */
  remember(recorded: RecordedCall): void;
  hear(said: Said, time: number | undefined): void;
}

function wasLetRun({ status, decision, outcome }: RecordedCall): boolean {
  if (status) return mayRun(status);
  return decision?.effect === "allow" || (outcome ? outcome.status !== "not_run" : false);
}

const didRun = (recorded: RecordedCall): boolean =>
  wasLetRun(recorded) && recorded.outcome?.status !== "not_run";

/** Decides recorded calls from their records alone, or says why one cannot be. They must come oldest first. */
export function recordedDecider(policy: Policy, options: { since: number | undefined }): RecordedDecider {
  const rules = new Map(policy.document.rules.map((rule) => [rule.id, rule]));
  const masksIn = maskFinder(policy.document);
  const memory = policy.memory && rebuildMemory(policy, options);
  let hasRememberedMask = false;

  /** A value that was masked before it was remembered may have been anything. */
  function readsRememberedMask(condition: Condition, traced: ConditionTrace, { recall }: Inputs): boolean {
    const uses = hasRememberedMask && condition.classifier === undefined ? memoryUsesOf(condition) : [];
    if (uses.length === 0 || !recall) return false;
    const showsAllItRead = traced.result !== "unknown" && condition.op !== "mentioned_in" && !condition.expr;
    if (showsAllItRead) return condition.op !== "exists" && holdsMask(traced.found);
    if (condition.expr && traced.result !== "unknown" && !condition.expr.includes("has("))
      return holdsMask(traced.found);
    return uses.some(({ name, isWhole, key }) =>
      holdsMask(isWhole ? recall.whole(name) : recall.forCall(name, key)),
    );
  }

  /** Whether some rule that the call reaches could go either way on a masked value. */
  function hingesOnMask(recorded: RecordedCall, inputs: Inputs): boolean {
    const isMasked = masksIn(recorded);
    if (!isMasked && !(hasRememberedMask && inputs.recall)) return false;
    return policy.explain(recorded.call, inputs).trace.some(({ rule_id, conditions: traced = [] }) => {
      const rule = rules.get(rule_id);
      if (!rule || rule.monitor) return false;
      const masked = traced.map((each, index) => {
        const condition = rule.conditions?.[index] as Condition;
        return isMasked?.(condition) || readsRememberedMask(condition, each, inputs);
      });
      const skipsRule = ({ result, cause }: ConditionTrace): boolean =>
        result === "not_matched" ||
        (result === "unknown" && cause !== "not_recorded" && !appliesWhenUnknown(rule));
      return masked.includes(true) && !traced.some((each, index) => !masked[index] && skipsRule(each));
    });
  }

  function decideFrom(recorded: RecordedCall, inputs: Inputs): Decision | UndecidedCause {
    const decision = tryDecide(policy, recorded.call, inputs);
    if (decision instanceof CallError) return "refused";
    if (hingesOnMask(recorded, inputs)) return "masked";
    if (lacksAnswer(decision)) return "no_answer";
    return decision.unknown?.some(({ cause }) => cause === "not_recorded" || cause === "no_time")
      ? "not_recorded"
      : decision;
  }

  function enter(recorded: RecordedCall, runs: boolean | undefined): void {
    memory?.enter(recorded, { now: recorded.time ?? 0, runs, isMasked: masksIn(recorded) });
    hasRememberedMask ||=
      !!memory && runs === true && holdsMask([recorded.call.params, recorded.outcome?.result]);
  }

  function wouldRun(
    recorded: RecordedCall,
    decided: Decision | UndecidedCause,
    inputs: Inputs,
  ): boolean | undefined {
    if (decided === "refused") return false;
    // Left open, a gap at the start of the record would pass from each call to the next and never close.
    if (typeof decided === "string")
      return memory?.reachesBack(recorded, recorded.time ?? 0) ? didRun(recorded) : undefined;
    if (decided.effect === "allow") return !wasLetRun(recorded) || didRun(recorded);
    if (decided.effect === "block" || !didRun(recorded)) return false;
    const budgets = policy.decide(recorded.call, { ...inputs, budgetsOnly: true });
    return budgets.unknown?.some(({ cause }) => cause === "not_recorded") ? undefined : budgets.allowed;
  }

  /** A call that the catalog refuses has no place in any memory. */
  const isRefused = ({ call }: RecordedCall): boolean => {
    try {
      return !policy.resolve(call);
    } catch (error) {
      if (error instanceof CallError) return true;
      throw error;
    }
  };

  return {
    hear: (said, time) => memory?.hear(said, time ?? 0),
    remember(recorded) {
      if (memory && !isRefused(recorded)) enter(recorded, didRun(recorded));
    },
    decide(recorded) {
      if (memory && isRefused(recorded)) return "refused";
      const answers = recorded.answers?.filter(({ masked }) => !masked);
      const inputs = { answers, now: recorded.time, recall: memory?.recallFor(recorded, recorded.time ?? 0) };
      const decided = decideFrom(recorded, inputs);
      if (memory) enter(recorded, wouldRun(recorded, decided, inputs));
      return decided;
    },
  };
}

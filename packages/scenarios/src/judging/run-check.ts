import type { CallUser } from "@rulebench/policy-core";
import {
  type ConditionResult,
  compileConditions,
  describeCondition,
  nearestName,
} from "@rulebench/policy-core";
import { Value } from "@sinclair/typebox/value";
import { type SimulatedTool, toolsReferredTo } from "../calls/simulated-tool.js";
import type { CallRecord, CheckResult } from "../format/result.js";
import type { AnsweredBy, CallPattern, Check } from "../format/scenario.js";

interface Evidence {
  readonly calls: readonly CallRecord[];
  readonly tools: readonly SimulatedTool[];
  readonly user?: CallUser;
}

type Verdict = Omit<CheckResult, "check">;

const OUTCOME_WORDS: Record<AnsweredBy, string> = {
  mock: "mocked",
  live: "run live",
  blocked: "blocked",
  simulated_success: "simulated",
  refused: "refused",
};

const timesOf = (count: number): string => (count === 1 ? "once" : `${count} times`);

function describePattern({ tool, params, conditions = [], outcome }: CallPattern): string {
  return [
    tool,
    params && `with ${JSON.stringify(params)}`,
    conditions.length > 0 && `where ${conditions.map(describeCondition).join(" and ")}`,
    outcome && `(${OUTCOME_WORDS[outcome]})`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** A check as a sentence: "Calls get_order, then refund". */
export function describeCheck({ called, times, not_called, in_order = [] }: Check): string {
  if (called) return `Calls ${describePattern(called)}${times ? `, exactly ${timesOf(times)}` : ""}`;
  if (not_called) return `Does not call ${describePattern(not_called)}`;
  return `Calls ${in_order.map(describePattern).join(", then ")}`;
}

/** For each call of the step, whether it fits the pattern. */
function compare(pattern: CallPattern, { calls, tools, user }: Evidence): ConditionResult[] {
  const ids = toolsReferredTo(pattern, tools).map(({ id }) => id);
  const conditions = compileConditions(pattern.conditions ?? []);
  return calls.map(({ tool_id, outcome, params }) => {
    const fits =
      ids.includes(tool_id) &&
      (pattern.outcome ?? outcome) === outcome &&
      Object.entries(pattern.params ?? {}).every(([key, value]) => Value.Equal(params[key], value));
    return fits ? conditions.test({ params, user }) : "not_matched";
  });
}

/** A call that may or may not fit never helps a check to pass. */
function checkCount(results: ConditionResult[], exactly: number | undefined): Verdict {
  const matched = results.filter((result) => result === "matched").length;
  const unknown = results.indexOf("unknown");
  const count = matched === 0 ? "No call fits." : `It happened ${timesOf(matched)}.`;
  const passed = exactly === undefined ? matched > 0 : matched === exactly && unknown < 0;
  const doubt = ` Call ${unknown + 1} could not be judged: a value is missing or of another type.`;
  return { passed, reason: passed || unknown < 0 ? count : count + doubt };
}

function checkOrder(patterns: CallPattern[], evidence: Evidence): Verdict {
  let seen = 0;
  for (const pattern of patterns) {
    const found = compare(pattern, evidence).indexOf("matched", seen);
    if (found < 0) {
      return {
        passed: false,
        reason: `No call${seen ? ` after call ${seen}` : ""} fits ${describePattern(pattern)}.`,
      };
    }
    seen = found + 1;
  }
  return { passed: true, reason: "The calls came in that order." };
}

function verdictOf({ called, times, not_called, in_order = [] }: Check, evidence: Evidence): Verdict {
  const single = called ?? not_called;
  // A misspelt name would otherwise make "not called" hold for ever.
  const stray = (single ? [single] : in_order).find(
    (each) => toolsReferredTo(each, evidence.tools).length === 0,
  );
  if (stray) {
    const nearest = nearestName(
      stray.tool,
      evidence.tools.map(({ name }) => name),
    );
    const hint = nearest && nearest !== stray.tool ? ` Did you mean ${nearest}?` : "";
    return {
      passed: false,
      reason: `The agent has no tool ${stray.tool}${stray.pack ? ` in ${stray.pack}` : ""}.${hint}`,
    };
  }
  return single ? checkCount(compare(single, evidence), called ? times : 0) : checkOrder(in_order, evidence);
}

/** Checks the calls of one step. Every call that the agent made counts, whatever answered it. */
export function runCheck(check: Check, evidence: Evidence): CheckResult {
  return { check: describeCheck(check), ...verdictOf(check, evidence) };
}

import { stepsOf } from "../format/paths.js";
import type { ConditionTrace } from "../schemas/decision.js";
import type { Condition } from "../schemas/policy.js";
import { describeValue } from "./describe-condition.js";
import { type Doubt, isDoubt, type Outcome, resultOf } from "./outcome.js";
import { foundAt, segmentsOf } from "./read-path.js";

export const whyUnknown = (condition: Condition, doubt: Doubt): string =>
  `${describeValue(condition)} ${doubt.detail}`;

/** What each path has found in one call's params. A list that many rules read is then built once. */
export type Findings = Map<string | undefined, unknown>;

/** `root` is what the condition was tested on: the params, or a classifier's answer, which is shown whole. */
export function traceCondition(
  condition: Condition,
  outcome: Outcome,
  root: unknown,
  findings: Findings = new Map(),
): ConditionTrace {
  const { classifier, path } = condition;
  if (!classifier && !findings.has(path)) findings.set(path, foundAt(root, segmentsOf(stepsOf(path))));
  const found = classifier ? root : findings.get(path);
  return {
    ...condition,
    result: resultOf(outcome),
    ...(found !== undefined && { found }),
    ...(isDoubt(outcome) && { cause: outcome.cause, why: whyUnknown(condition, outcome) }),
  };
}

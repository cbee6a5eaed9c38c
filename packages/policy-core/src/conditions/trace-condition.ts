import { stepsOf } from "../format/paths.js";
import type { ConditionTrace } from "../schemas/decision.js";
import type { Condition } from "../schemas/policy.js";
import { describeValue } from "./describe-condition.js";
import { type Doubt, isDoubt, type Outcome, resultOf } from "./outcome.js";
import { foundAt, segmentsOf } from "./read-path.js";

export const whyUnknown = (condition: Condition, doubt: Doubt): string =>
  `${describeValue(condition)} ${doubt.detail}`;

/** `root` is what the condition was tested on: the params, or a classifier's answer, which is shown whole. */
export function traceCondition(condition: Condition, outcome: Outcome, root: unknown): ConditionTrace {
  const found = condition.classifier ? root : foundAt(root, segmentsOf(stepsOf(condition.path)));
  return {
    ...condition,
    result: resultOf(outcome),
    ...(found !== undefined && { found }),
    ...(isDoubt(outcome) && { cause: outcome.cause, why: whyUnknown(condition, outcome) }),
  };
}

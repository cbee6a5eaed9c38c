import type { Classifier, Condition } from "../schemas/policy.js";
import { mendName } from "./pasted-text.js";
import type { Slip } from "./slip.js";

function reviewClassifier(classifier: Classifier, at: string, slips: Slip[]): Classifier {
  const entries = Object.entries(classifier).map(([key, value]) => [
    key,
    typeof value === "string" ? mendName(value, `${at}.${key}`, slips) : value,
  ]);
  return Object.fromEntries(entries) as Classifier;
}

/** The condition that was meant. Adds to `slips` whatever no call would match as it is written. */
export function reviewCondition(condition: Condition, at: string, slips: Slip[]): Condition {
  const { classifier } = condition;
  if (!classifier) return condition;
  return { ...condition, classifier: reviewClassifier(classifier, `${at}.classifier`, slips) };
}

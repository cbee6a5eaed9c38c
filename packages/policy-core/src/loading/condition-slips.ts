import { tagCondition } from "../conditions/kinds.js";
import { entriesOf, entrySlip } from "../conditions/operands.js";
import type { Classifier, Comparison, Condition, Operand } from "../schemas/policy.js";
import { mendName, type Slip } from "./slip.js";

function reviewClassifier(classifier: Classifier, at: string, slips: Slip[]): Classifier {
  const entries = Object.entries(classifier).map(([key, value]) => [
    key,
    typeof value === "string" ? mendName(value, `${at}.${key}`, slips) : value,
  ]);
  return Object.fromEntries(entries) as Classifier;
}

/** The `value` that was meant, if that is not the one written. */
function reviewOperand({ op, value }: Comparison, at: string, slips: Slip[]): { value?: Operand } {
  if (value === undefined) return {};
  const before = slips.length;
  const isList = Array.isArray(value);
  const entries = entriesOf(value).flatMap((entry, index): readonly unknown[] => {
    const slip = entrySlip(op, entry);
    if (!slip) return [entry];
    const { message, meant } = slip;
    slips.push({
      at: isList ? `${at}.value[${index}]` : `${at}.value`,
      message,
      isMended: meant !== undefined,
    });
    return meant ?? [entry];
  });
  return slips.length === before ? {} : { value: (isList ? entries : entries[0]) as Operand };
}

/** The condition that was meant. Adds to `slips` whatever no call would match as it is written. */
export function reviewCondition(definition: Condition, at: string, slips: Slip[]): Condition {
  const condition = tagCondition(definition);
  switch (condition.kind) {
    case "files":
    case "param":
    case "memory":
      return { ...definition, ...reviewOperand(condition.comparison, at, slips) };
    case "expr":
      return definition;
    case "classifier":
      return {
        ...definition,
        classifier: reviewClassifier(condition.classifier, `${at}.classifier`, slips),
        ...reviewOperand(condition.comparison, at, slips),
      };
  }
}

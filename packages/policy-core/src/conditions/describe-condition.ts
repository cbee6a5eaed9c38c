import { inQuotes } from "../format/json-values.js";
import type { Comparison, Condition } from "../schemas/policy.js";
import { type TaggedCondition, tagCondition } from "./kinds.js";
import { entriesOf } from "./operands.js";
import { operatorOf } from "./operators/table.js";

const ENTRIES_SHOWN = 10;

/** What a condition looks at: its path, or a classifier's answer. */
export function describeValue(condition: TaggedCondition): string {
  switch (condition.kind) {
    case "param":
      return condition.comparison.path ?? "";
    case "files":
      return `the files that the call ${condition.accesses.map((access) => `${access}s`).join(" or ")}`;
    case "memory": {
      const { name, key, comparison } = condition;
      return `${comparison.path ? `${comparison.path} in ` : ""}the memory ${name}${key ? ` for ${key}` : ""}`;
    }
    case "expr":
      return "the expression";
    case "classifier": {
      const { classifier, comparison } = condition;
      if ("rule" in classifier) return `the verdict of rule ${classifier.rule}`;
      return `${comparison.path ? `${comparison.path} in ` : ""}the answer of ${classifier.tool}`;
    }
  }
}

function describeOperand({ value, value_from }: Comparison): string {
  if (value === undefined) return value_from ?? "";
  const entries = entriesOf(value);
  const shown = entries
    .slice(0, ENTRIES_SHOWN)
    .map((entry) => (typeof entry === "string" ? inQuotes(entry) : String(entry)));
  return (
    shown.join(", ") + (entries.length > shown.length ? ` and ${entries.length - shown.length} more` : "")
  );
}

function describeMatch(comparison: Comparison): string {
  const { match } = comparison;
  if (match === undefined) return "";
  const amount = match === "any" ? "any" : match === "all" ? "each" : `at least ${match.at_least}`;
  const { test } = operatorOf(comparison);
  return test.kind === "parts" ? `${amount} of the ${test.part}s in` : `${amount} of`;
}

/**
 * A condition in words, for a trace or a list of rules.
 *
 * @example describeCondition({ path: "amount", op: "gt", value: 500 }) // "amount is over 500"
 */
export function describeCondition(definition: Condition): string {
  const condition = tagCondition(definition);
  if (condition.kind === "expr") return condition.expr.trim().replace(/\s*\n\s*/g, " ");
  const { comparison } = condition;
  const { not, required, ignore_case } = comparison;
  const { sentence } = operatorOf(comparison);
  const notes = [required && "required", ignore_case && "any letter case"].filter(Boolean).join(", ");
  return [
    describeMatch(comparison),
    describeValue(condition),
    not ? sentence.negated : sentence.plain,
    describeOperand(comparison),
    notes && `(${notes})`,
  ]
    .filter(Boolean)
    .join(" ");
}

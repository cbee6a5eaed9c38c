import type { Operator } from "../format/keywords.js";
import type { Condition, Match } from "../schemas/policy.js";

const VERBS: Record<Operator, [plain: string, negated: string]> = {
  eq: ["is", "is not"],
  in: ["is one of", "is not one of"],
  gt: ["is over", "is not over"],
  gte: ["is at least", "is not at least"],
  lt: ["is under", "is not under"],
  lte: ["is at most", "is not at most"],
  contains: ["contains", "does not contain"],
  starts_with: ["starts with", "does not start with"],
  ends_with: ["ends with", "does not end with"],
  glob: ["is like", "is not like"],
  matches: ["matches", "does not match"],
  exists: ["exists", "does not exist"],
  path_within: ["is within", "is not within"],
  host_in: ["has its host in", "does not have its host in"],
  command: ["starts with one of", "starts with none of"],
};

const ENTRIES_SHOWN = 10;

/** What a condition looks at: its path, or a classifier's answer. */
export function describeValue({ classifier, path = "" }: Condition): string {
  if (!classifier) return path;
  if ("rule" in classifier) return `the verdict of rule ${classifier.rule}`;
  return `${path && `${path} in `}the answer of ${classifier.tool}`;
}

function describeOperand({ value, value_from }: Condition): string {
  if (value === undefined) return value_from ?? "";
  if (!Array.isArray(value)) return JSON.stringify(value);
  const shown = value.slice(0, ENTRIES_SHOWN).map((entry) => JSON.stringify(entry));
  return shown.join(", ") + (value.length > shown.length ? ` and ${value.length - shown.length} more` : "");
}

function describeMatch(match: Match | undefined, op: Operator): string {
  if (match === undefined) return "";
  const amount = match === "any" ? "any" : match === "all" ? "each" : `at least ${match.at_least}`;
  return op === "command" ? `${amount} of the commands in` : `${amount} of`;
}

/**
 * A condition in words, for a trace or a list of rules.
 *
 * @example describeCondition({ path: "amount", op: "gt", value: 500 }) // "amount is over 500"
 */
export function describeCondition(condition: Condition): string {
  const { op, match, not, required, ignore_case } = condition;
  const notes = [required && "required", ignore_case && "any letter case"].filter(Boolean).join(", ");
  return [
    describeMatch(match, op),
    describeValue(condition),
    VERBS[op][not ? 1 : 0],
    describeOperand(condition),
    notes && `(${notes})`,
  ]
    .filter(Boolean)
    .join(" ");
}

import type { PolicyDocument, Subject, ToolRule } from "../schemas/policy.js";
import { reviewCondition } from "./condition-slips.js";
import { mendName, type Slip } from "./slip.js";
import { reviewTarget } from "./target-slips.js";

/** A subject is never split, since real ids hold bars and commas: `auth0|42`, `cn=sales,ou=emea`. */
function reviewSubject(subject: Subject, at: string, slips: Slip[]): Subject {
  const entries = Object.entries(subject).map(([key, name]) => [key, mendName(name, `${at}.${key}`, slips)]);
  return Object.fromEntries(entries);
}

/** Finds what no call would match in a well-formed rule, and gives the rule that was meant. */
export function reviewRule(rule: ToolRule): { meant: ToolRule; slips: Slip[] } {
  const slips: Slip[] = [];
  const targets = rule.targets?.flatMap((each, index) => reviewTarget(each, `targets[${index}]`, slips));
  const subjects = rule.subjects?.map((each, index) => reviewSubject(each, `subjects[${index}]`, slips));
  const conditions = rule.conditions?.map((each, index) =>
    reviewCondition(each, `conditions[${index}]`, slips),
  );
  if (slips.length === 0) return { meant: rule, slips };
  const lists = Object.entries({ targets, subjects, conditions }).filter(([, list]) => list);
  return { meant: { ...rule, ...Object.fromEntries(lists) }, slips };
}

/**
 * Opens a policy that was checked and stored earlier, without changing what it decides: each rule that the loader
 * would now mend or refuse gets `as_written: true`, and `lintPolicy` reports it.
 */
export function markStoredPolicy(policy: PolicyDocument): PolicyDocument {
  const rules = policy.rules.map((rule) =>
    reviewRule(rule).slips.length > 0 ? { ...rule, as_written: true } : rule,
  );
  return { ...policy, rules };
}

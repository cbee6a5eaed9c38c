import type { PolicyDocument, Subject, ToolRule } from "../schemas/policy.js";
import { reviewCondition } from "./condition-slips.js";
import type { Reader } from "./reader.js";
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
  const approvers = rule.approvers?.map((each, index) => reviewSubject(each, `approvers[${index}]`, slips));
  const conditions = rule.conditions?.map((each, index) =>
    reviewCondition(each, `conditions[${index}]`, slips),
  );
  if (slips.length === 0) return { meant: rule, slips };
  const lists = Object.entries({ targets, subjects, approvers, conditions }).filter(([, list]) => list);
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

/** For what has a rule's targets, subjects or conditions and is no rule: reads it as what it means, or refuses it. */
export function withScopeAsMeant<Shape extends Pick<ToolRule, "targets" | "subjects" | "conditions">>(
  read: Reader<Shape>,
): Reader<Shape> {
  return (value, path, problems) => {
    const before = problems.length;
    const written = read(value, path, problems);
    if (!written || problems.length > before) return written;
    const { targets, subjects, conditions } = written;
    const { meant, slips } = reviewRule({ id: "", effect: "block", targets, subjects, conditions });
    for (const { at, isMended, ...problem } of slips)
      if (!isMended) problems.push({ path: `${path}.${at}`, ...problem });
    if (slips.length === 0 || problems.length > before) return written;
    return read(
      { ...written, targets: meant.targets, subjects: meant.subjects, conditions: meant.conditions },
      path,
      problems,
    );
  };
}

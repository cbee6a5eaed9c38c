import type { JudgeInput } from "../input/input.js";
import { prepareInput } from "../input/prepare-input.js";
import { type JudgeOptions, judgePrepared } from "../judging/judge.js";
import { mapConcurrently } from "../judging/map-concurrently.js";
import { addUsage, type Model } from "../model/model.js";
import { combineVerdicts, type Verdict } from "../rules/keywords.js";
import { DEFAULT_MODALITY, DEFAULT_SEVERITY, isInForce, type Rule } from "../rules/rule.js";
import type { Evaluation, RuleVerdict, Selection } from "./evaluation.js";
import { selectRules } from "./select-rules.js";

const RULES_AT_ONCE = 16;

type NamedRule = Rule & { id: string };

const nameOf = ({ id, statement }: NamedRule): { rule_id: string; rule_statement: string } => ({
  rule_id: id,
  rule_statement: statement,
});

/** What the choice of rules alone says about the verdict: the mildest that it can be, and why. */
function caveat(
  inForce: boolean,
  judged: number,
  leftOut: number,
): { floor: Verdict; reason: string | null } {
  if (!inForce) {
    const reason = "No rule is in force (APPROVED or EFFECTIVE), so nothing was judged.";
    return { floor: "NEEDS_CONFIRMATION", reason };
  }
  if (leftOut > 0) {
    const reason = `max_rules left ${leftOut} of the ${judged + leftOut} rules that apply unjudged.`;
    return { floor: "NEEDS_CONFIRMATION", reason };
  }
  return {
    floor: "ALLOW",
    reason: judged > 0 ? null : "No rule in force applies to this scope, mode and severity.",
  };
}

function summarizeFixes(problems: readonly RuleVerdict[]): string | null {
  const lines = problems.map(({ locations: [first], fix_suggestion, issue_description, rule_statement }) => {
    const place = first ? `${first.file_path}:${first.start_line}: ` : "";
    return `- ${place}${fix_suggestion || issue_description || rule_statement}`;
  });
  return lines.join("\n") || null;
}

/** Chooses the rules that apply to an input, judges each by itself, and combines their verdicts. */
export async function evaluate(
  model: Model,
  rules: readonly NamedRule[],
  input: JudgeInput,
  options: Selection & JudgeOptions = {},
): Promise<Evaluation> {
  const prepared = prepareInput(input);
  const applying = selectRules(rules, options, prepared.paths);
  const chosen = applying.slice(0, options.max_rules);
  const leftOut = applying.slice(chosen.length);
  const pace = { limit: RULES_AT_ONCE, signal: options.signal };
  const verdicts = await mapConcurrently(chosen, pace, async (rule, signal): Promise<RuleVerdict> => {
    const { not_judged, ...judgement } = await judgePrepared(model, rule, prepared, { ...options, signal });
    const { modality = DEFAULT_MODALITY, severity = DEFAULT_SEVERITY } = rule;
    return { ...nameOf(rule), modality, severity, ...judgement };
  });
  const violations = verdicts.filter(({ verdict }) => verdict === "DENY");
  const warnings = verdicts.filter(({ verdict }) => verdict === "NEEDS_CONFIRMATION");
  const { floor, reason } = caveat(rules.some(isInForce), chosen.length, leftOut.length);
  return {
    overall_verdict: combineVerdicts([floor, ...verdicts.map(({ verdict }) => verdict)]),
    reason,
    rule_verdicts: verdicts,
    violations,
    warnings,
    rules_evaluated: verdicts.length,
    rules_passed: verdicts.length - violations.length - warnings.length,
    rules_violated: violations.length,
    rules_uncertain: warnings.length,
    rules_left_out: leftOut.map(nameOf),
    not_judged: prepared.not_judged,
    fix_summary: summarizeFixes([...violations, ...warnings]),
    model_ids_used: addUsage(verdicts.map(({ usage }) => usage)).model_ids,
  };
}

import { SEVERITIES } from "../rules/keywords.js";
import { compilePathGlob } from "../rules/path-glob.js";
import { DEFAULT_MODALITY, DEFAULT_SEVERITY, isInForce, type Rule } from "../rules/rule.js";
import type { Selection } from "./evaluation.js";

const JUDGED_IN = { preflight: ["MUST", "MUST_NOT"], posthoc: ["MUST", "MUST_NOT", "SHOULD"] };

const rank = ({ severity = DEFAULT_SEVERITY }: Pick<Rule, "severity">): number =>
  SEVERITIES.indexOf(severity);

function isInScope({ scope = [] }: Rule, requested: string | undefined, paths: readonly string[]): boolean {
  return (
    scope.length === 0 || scope.some((entry) => entry === requested || paths.some(compilePathGlob(entry)))
  );
}

/** The rules that apply, the most severe first. */
export function selectRules<T extends Rule>(
  rules: readonly T[],
  selection: Selection,
  paths: readonly string[],
): T[] {
  const { scope, mode = "preflight", severity_min = "LOW" } = selection;
  return rules
    .filter((rule) => isInForce(rule) && JUDGED_IN[mode].includes(rule.modality ?? DEFAULT_MODALITY))
    .filter((rule) => rank(rule) >= rank({ severity: severity_min }) && isInScope(rule, scope, paths))
    .sort((one, other) => rank(other) - rank(one));
}

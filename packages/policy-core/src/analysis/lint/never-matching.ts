import type { Target, ToolRule } from "../../index.js";
import { reviewRule } from "../../loading/review-rule.js";
import type { Catalog } from "./catalog.js";
import type { RuleFinding } from "./finding.js";

/** The slips that `as_written` keeps in a rule, but for odd names that the catalog really has. */
export function findSlips(rule: ToolRule, catalog: Catalog | undefined): RuleFinding[] {
  if (!rule.as_written) return [];
  const exists = (at: string): boolean => {
    const index = /^targets\[(\d+)\]/.exec(at)?.[1];
    return index !== undefined && !!catalog?.matching(rule.targets?.[Number(index)] as Target).length;
  };
  return reviewRule(rule)
    .slips.filter(({ at }) => !exists(at))
    .map(({ isMended: _, ...slip }) => ({ kind: "never_matches", ...slip }));
}

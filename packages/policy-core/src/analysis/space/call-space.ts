import { appliesWhenUnknown } from "../../chain/when-unknown.js";
import type { CatalogTool, Condition, Target, ToolCall, ToolRule } from "../../index.js";
import type { Budget } from "../search/budget.js";
import { allOf, anyOf, type Formula } from "../search/formula.js";
import { createCallerVariables } from "./caller-variables.js";
import { createConditionVariables } from "./condition-variables.js";
import { createTargetVariable } from "./target-variable.js";

/** All possible calls, cut into variables. Policies that are compared share one, so that equal checks are one atom. */
export interface CallSpace {
  /** When the rule applies, leaving aside the rules above it. */
  applies(rule: ToolRule): Formula;
  targets(target: Target): Formula;
  matched(condition: Condition): Formula;
  hasNoPack(): Formula;
  /** The call that the search has in hand, in each form worth trying. */
  calls(): ToolCall[];
}

export function createCallSpace(catalog: readonly CatalogTool[], budget: Budget): CallSpace {
  const target = createTargetVariable(catalog, budget);
  const caller = createCallerVariables(budget);
  const conditions = createConditionVariables(budget);
  return {
    applies: (rule) =>
      allOf([
        ...(rule.targets ? [anyOf(rule.targets.map(target.matches))] : []),
        ...(rule.subjects ? [anyOf(rule.subjects.map(caller.matches))] : []),
        ...(rule.sources ? [caller.comesFrom(rule.sources)] : []),
        ...(rule.conditions ?? []).map((condition) =>
          conditions.holds(condition, { unknownPasses: appliesWhenUnknown(rule) }),
        ),
      ]),
    targets: target.matches,
    matched: (condition) => conditions.holds(condition, { unknownPasses: false }),
    hasNoPack: target.hasNoPack,
    calls() {
      const { name, pack } = target.value();
      const who = caller.value();
      const { params, attributeChoices } = conditions.valuesFor(who.user.id);
      return attributeChoices.map((attributes) => ({
        tool: name,
        ...(pack && { pack }),
        ...who,
        user: { ...who.user, ...(Object.keys(attributes).length > 0 && { attributes }) },
        params,
      }));
    },
  };
}

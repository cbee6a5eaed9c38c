import { appliesWhenUnknown } from "../../chain/when-unknown.js";
import type { CatalogTool, Condition, Policy, Target, ToolRule } from "../../index.js";
import { asJson, type Example } from "../calls.js";
import type { Budget } from "../search/budget.js";
import { allOf, anyOf, type Formula } from "../search/formula.js";
import { createCallerVariables } from "./caller-variables.js";
import { createConditionVariables } from "./condition-variables.js";
import { exampleMaker } from "./stand-ins.js";
import { createTargetVariable } from "./target-variable.js";

/** All possible calls, cut into variables. Policies that are compared share one, so that equal checks are one atom. */
export interface CallSpace {
  /** When the rule applies, leaving aside the rules above it. */
  applies(rule: ToolRule): Formula;
  targets(target: Target): Formula;
  matched(condition: Condition): Formula;
  hasNoPack(): Formula;
  /** The call that the search has in hand, in each form worth trying. */
  examples(): Example[];
  /** The same space, in which names stand for this policy's memories. */
  of(policy: Policy): CallSpace;
}

/** Examples have what any of the policies reads, and names stand for the first one's memories. */
export function createCallSpace(
  policies: readonly [Policy, ...Policy[]],
  catalog: readonly CatalogTool[],
  budget: Budget,
): CallSpace {
  const target = createTargetVariable(catalog, budget);
  const caller = createCallerVariables(budget);
  const conditions = createConditionVariables(budget);
  const exampleOf = exampleMaker(policies);
  const of = ({ document: { memory: memories = {} } }: Policy): CallSpace => ({
    of,
    applies: (rule) =>
      allOf([
        ...(rule.targets ? [anyOf(rule.targets.map(target.matches))] : []),
        ...(rule.subjects ? [anyOf(rule.subjects.map(caller.matches))] : []),
        ...(rule.sources ? [caller.comesFrom(rule.sources)] : []),
        ...(rule.conditions ?? []).map((condition) =>
          conditions.holds(condition, { unknownPasses: appliesWhenUnknown(rule), memories }),
        ),
      ]),
    targets: target.matches,
    matched: (condition) => conditions.holds(condition, { unknownPasses: false, memories }),
    hasNoPack: target.hasNoPack,
    examples() {
      const { name, pack } = target.value();
      const who = caller.value();
      const { params, attributeChoices } = conditions.valuesFor(who.user.id);
      const calls = attributeChoices.map((attributes) => ({
        tool: name,
        ...(pack && { pack }),
        ...who,
        user: { ...who.user, ...(Object.keys(attributes).length > 0 && { attributes }) },
        params,
      }));
      return calls.map((call) => asJson(exampleOf(call, conditions.inHand())));
    },
  });
  return of(policies[0]);
}

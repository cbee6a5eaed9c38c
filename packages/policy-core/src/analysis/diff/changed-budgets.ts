import type { Policy } from "../../index.js";
import type { Budget } from "../search/budget.js";
import { search } from "../search/search.js";
import { endingIn, type PlacedRule, type RuleList } from "../space/rule-list.js";
import { behaviourOf } from "./pair-rules.js";

export interface Side {
  readonly policy: Policy;
  readonly rules: RuleList;
}

function budgetsOf({ policy, rules }: Side): PlacedRule[] {
  const ids = new Set([...(policy.memory?.budgets ?? [])].map(({ id }) => id));
  return rules.all.filter(({ rule }) => ids.has(rule.id) && rule.effect === "block");
}

/**
 * Budgets are tried again once an `ask` is approved, so one can change what runs and leave every effect as it was.
 * These are the budgets of one side alone that may apply to a call for which that side asks.
 */
export function budgetsBehindAsks(own: Side, other: Side, budget: Budget): PlacedRule[] {
  const shared = new Set(budgetsOf(other).map(behaviourOf));
  return budgetsOf(own).filter((placed) => {
    if (shared.has(behaviourOf(placed))) return false;
    const chains = [endingIn("ask", own.rules.near(placed.rule), own.policy.document)];
    return search({ goal: placed.applies, chains, confirm: () => true }, budget).kind !== "none";
  });
}

import { quote } from "../../format/json-values.js";
import { compilePolicy } from "../../index.js";
import { memoryUsesOf } from "../../memory/uses.js";
import { type Example, inputsOf, tryDecide } from "../calls.js";
import { allOf } from "../search/formula.js";
import { search } from "../search/search.js";
import { type PlacedRule, passingAll } from "../space/rule-list.js";
import type { EscapeContext } from "./escapes.js";
import { exampleFields, type RuleFinding } from "./finding.js";

/** A call that a budget is meant for, and that an allow rule above it lets through however much is spent. */
export function findSkippedBudget(placed: PlacedRule, context: EscapeContext): RuleFinding | undefined {
  const { policy, space, rules, budget } = context;
  const allows = rules.above(placed).filter(({ rule }) => rule.effect === "allow");
  if (allows.length === 0) return undefined;
  // No values can be worked out that meet an expression on memory, so an example need only meet the rest.
  const conditions = placed.rule.conditions?.filter((each) => !each.expr || memoryUsesOf(each).length === 0);
  const { memory } = policy.document;
  const alone = compilePolicy({
    version: 1,
    default: "allow",
    memory,
    rules: [{ ...placed.rule, conditions }],
  });

  for (const allow of allows) {
    const skips = (example: Example): boolean => {
      const [whole, own] = [policy, alone].map((each) => tryDecide(each, example.call, inputsOf(example)));
      return (
        !!whole &&
        "rule_id" in whole &&
        whole.rule_id === allow.rule.id &&
        !!own &&
        "allowed" in own &&
        !own.allowed
      );
    };
    const goal = allOf([allow.applies, placed.applies, ...(conditions ?? []).map(space.matched)]);
    const chains = [passingAll(rules.above(allow))];
    const answer = search({ goal, chains, confirm: () => space.examples().find(skips) }, budget);
    if (answer.kind !== "example") continue;
    const name = quote(allow.rule.name || allow.rule.id);
    const message = `${name} comes first and allows some of this rule's calls, so they skip the budget. Move this rule above it, or narrow this rule to leave those calls out.`;
    return { kind: "skipped_budget", message, ...exampleFields(answer.example) };
  }
  return undefined;
}

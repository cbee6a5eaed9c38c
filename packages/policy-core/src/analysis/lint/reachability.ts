import { appliesWhenUnknown } from "../../chain/when-unknown.js";
import { describeCondition } from "../../conditions/describe-condition.js";
import { quote } from "../../format/json-values.js";
import type { Condition } from "../../index.js";
import type { Budget } from "../search/budget.js";
import { allOf, type Formula } from "../search/formula.js";
import { type Answer, search } from "../search/search.js";
import type { CallSpace } from "../space/call-space.js";
import { type PlacedRule, passingAll, type RuleList } from "../space/rule-list.js";
import { listInWords, type RuleFinding } from "./finding.js";

/** Past this many, the rules at fault are reported as the proof found them. */
const MOST_TO_NARROW = 24;

/** Only proofs are reported, so the first call that might get through ends the search. */
const seek = (goal: Formula, above: readonly PlacedRule[], budget: Budget): Answer<true> =>
  search({ goal, chains: [passingAll(above)], confirm: () => true }, budget);

/** Drops each item without which `suffices` still holds. */
function narrow<Item>(
  items: readonly Item[],
  suffices: (items: readonly Item[]) => boolean,
): readonly Item[] {
  let needed = items;
  for (const item of items.length > 1 && items.length <= MOST_TO_NARROW ? items : []) {
    const others = needed.filter((each) => each !== item);
    if (suffices(others)) needed = others;
  }
  return needed;
}

export function findUnreachable(
  placed: PlacedRule,
  rules: RuleList,
  budget: Budget,
): RuleFinding | undefined {
  const above = rules.above(placed);
  const answer = seek(placed.applies, above, budget);
  if (answer.kind !== "none") return undefined;
  const shadowing = narrow(
    above.filter(({ rule }) => answer.rules.has(rule.id)),
    (others) => seek(placed.applies, others, budget).kind === "none",
  ).map(({ rule }) => rule);
  const names = listInWords(shadowing.map(({ id, name }) => quote(name || id)));
  const causes = ["no call can match it", `${names} comes first and takes all its calls`];
  const cause = causes[shadowing.length] ?? `${names} come first and between them take all its calls`;
  return {
    kind: "unreachable",
    message: `This rule never decides: ${cause}.`,
    shadowed_by: shadowing.map(({ id }) => id),
  };
}

export function findContradiction(
  { rule }: PlacedRule,
  space: CallSpace,
  budget: Budget,
): RuleFinding | undefined {
  const conditions = rule.conditions ?? [];
  const clash = (some: readonly Condition[]): boolean =>
    seek(allOf(some.map(space.matched)), [], budget).kind === "none";
  if (conditions.length < 2 || !clash(conditions)) return undefined;
  const clashing = narrow(conditions, clash);
  const consequence = appliesWhenUnknown(rule) ? " The rule can apply only when a value cannot be read." : "";
  return {
    kind: "contradiction",
    message: `These conditions cannot hold together: ${clashing.map(describeCondition).join("; ")}.${consequence}`,
    at: `conditions[${conditions.findLastIndex((condition) => clashing.includes(condition))}]`,
  };
}

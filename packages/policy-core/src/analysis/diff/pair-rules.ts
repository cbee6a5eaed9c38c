import { appliesWhenUnknown } from "../../chain/when-unknown.js";
import type { PlacedRule } from "../space/rule-list.js";

export const behaviourOf = ({ rule, memories }: PlacedRule): string => {
  const { effect, targets, subjects, sources, conditions = [] } = rule;
  return JSON.stringify([effect, appliesWhenUnknown(rule), targets, subjects, sources, conditions, memories]);
};

/**
 * Pairs up as many rules as it can that behave alike and keep their order. Ids, names and reasons play no part.
 * The map leads from each paired rule, on either side, to its twin.
 */
export function pairRules(
  before: readonly PlacedRule[],
  after: readonly PlacedRule[],
): Map<PlacedRule, PlacedRule> {
  const waiting = new Map<string, number[]>();
  for (const [index, rule] of [...before.entries()].reverse()) {
    const name = behaviourOf(rule);
    const indexes = waiting.get(name) ?? [];
    waiting.set(name, indexes);
    indexes.push(index);
  }

  // The longest run of pairs whose places rise on both sides. `ends[n]` ends the best run of n + 1.
  interface Pair {
    readonly index: number;
    readonly rule: PlacedRule;
    readonly previous: Pair | undefined;
  }
  const ends: Pair[] = [];
  for (const rule of after) {
    const index = waiting.get(behaviourOf(rule))?.pop();
    if (index === undefined) continue;
    let [low, high] = [0, ends.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((ends[middle] as Pair).index < index) low = middle + 1;
      else high = middle;
    }
    ends[low] = { index, rule, previous: ends[low - 1] };
  }

  const twins = new Map<PlacedRule, PlacedRule>();
  for (let pair = ends.at(-1); pair; pair = pair.previous) {
    const twin = before[pair.index] as PlacedRule;
    twins.set(twin, pair.rule).set(pair.rule, twin);
  }
  return twins;
}

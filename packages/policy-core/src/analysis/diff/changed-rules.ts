import type { ToolRule } from "../../index.js";

const behaviourOf = ({ effect, targets, subjects, sources, conditions = [] }: ToolRule): string =>
  JSON.stringify([effect, targets, subjects, sources, conditions]);

/**
 * Pairs up as many rules as it can that behave alike and keep their order, and returns the rest.
 * Ids, names and reasons play no part.
 */
export function unpairedRules(
  before: readonly ToolRule[],
  after: readonly ToolRule[],
): { before: Set<ToolRule>; after: Set<ToolRule> } {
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
    readonly rule: ToolRule;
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

  const unpaired = { before: new Set(before), after: new Set(after) };
  for (let pair = ends.at(-1); pair; pair = pair.previous) {
    unpaired.before.delete(before[pair.index] as ToolRule);
    unpaired.after.delete(pair.rule);
  }
  return unpaired;
}

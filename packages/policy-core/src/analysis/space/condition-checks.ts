import type { Comparison } from "../../schemas/policy.js";
import type { Budget } from "../search/budget.js";
import { type Demand, IMPOSSIBLE, meets, type Solution, unsure } from "../solvers/solution.js";
import { splitsIntoItems, type ValueCheck } from "../solvers/value-check.js";
import { solveValue } from "../solvers/values.js";

export interface ConditionCheck {
  readonly comparison: Comparison;
  /** The same for a condition's two readings, in which unknown passes or does not. */
  readonly meaning: string;
  /** With `value_from`, this holds a made-up operand: good for examples, not for proofs. */
  readonly reading: ValueCheck;
  test(value: unknown): boolean;
}

/** A classifier gave no answer, or a memory cannot be read. Every condition on it is then unknown. */
export const NOT_KNOWN = Symbol("not known");

export type Demands = readonly Demand<ConditionCheck>[];

const isExact = ({ check }: Demand<ConditionCheck>): boolean =>
  check.comparison.value_from === undefined && splitsIntoItems(check.reading);

/** Whatever a condition means, it cannot be matched and not matched at once. */
const contradictsItself = (demands: Demands): boolean => {
  const failed = new Set(
    demands
      .filter(({ check, passes }) => check.reading.unknownPasses && !passes)
      .map(({ check }) => check.meaning),
  );
  return demands.some(({ check, passes }) => passes && failed.has(check.meaning));
};

/** Examples come from all the demands, and proofs from the exact ones alone. */
export function solveReadings(demands: Demands, budget: Budget): Solution<unknown> {
  const solve = (subset: Demands): Solution<unknown> =>
    solveValue(
      subset.map(({ check, passes }) => ({ check: check.reading, passes })),
      budget,
    );
  const exact = demands.filter(isExact);
  if (exact.length === demands.length) return solve(demands);
  const loose = contradictsItself(demands) ? IMPOSSIBLE : solve(exact);
  if (loose.kind === "impossible") return loose;
  const guess = solve(demands);
  if (guess.kind === "impossible") return unsure(loose.value);
  return meets(demands, guess.value) ? guess : unsure(guess.value);
}

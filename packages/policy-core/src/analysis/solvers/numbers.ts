import { isExactNumber } from "../../format/json-values.js";
import type { Budget } from "../search/budget.js";
import { found, IMPOSSIBLE, meets, type Solution } from "./solution.js";
import { isChoice, isWanted, operandsOf, testsEquality, type ValueDemand } from "./value-check.js";

const numbersOf = ({ check }: ValueDemand): readonly number[] => operandsOf(check.comparison) as number[];

/** A search that has stepped from one named number to the next this often is better off between them. */
const MOST_ROUND_TRIES = 16;

/** Each operand, and a number from each gap between and beyond them. */
function numbersAround(operands: readonly number[], roundFirst: boolean): number[] {
  const round = operands.flatMap((operand) => [operand, operand + 1, operand - 1]);
  const between = operands
    .toSorted((a, b) => a - b)
    .flatMap((high, index, sorted) => {
      const low = sorted[index - 1] ?? high;
      // The first form cannot overflow, and the second cannot underflow.
      return [low / 2 + high / 2, low + (high - low) / 2];
    });
  return [...(roundFirst ? [round, between] : [between, round]).flat(), Number.MAX_VALUE, -Number.MAX_VALUE];
}

/** Equality is unknown for numbers that may have been rounded, so they and the rest are apart too. */
const numbersAroundRounding = (operands: readonly number[]): number[] =>
  numbersAround(
    [Number.MAX_SAFE_INTEGER, Number.MIN_SAFE_INTEGER, ...operands.filter((each) => !isExactNumber(each))],
    true,
  );

/** Exact: two numbers in the same gap between operands meet the same demands. */
export function solveNumber(demands: readonly ValueDemand[], budget: Budget): Solution<number> {
  const choice = demands.find(isChoice);
  const operands = choice ? numbersOf(choice) : demands.flatMap(numbersOf);
  const ruledOut = new Set(
    choice ? [] : demands.filter((each) => testsEquality(each) && !isWanted(each)).flatMap(numbersOf),
  );
  budget.spend(operands.length);

  function* candidates(): Generator<number> {
    if (choice) yield* operands;
    else
      yield* numbersAround(operands, ruledOut.size <= MOST_ROUND_TRIES).filter((each) => !ruledOut.has(each));
    if (demands.some(testsEquality)) yield* numbersAroundRounding(demands.flatMap(numbersOf));
  }
  for (const candidate of candidates()) {
    if (!Number.isFinite(candidate)) continue;
    budget.spend(1);
    if (meets(demands, candidate)) return found(candidate);
  }
  return IMPOSSIBLE;
}

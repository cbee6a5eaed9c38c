import type { Budget } from "../search/budget.js";
import { found, IMPOSSIBLE, meets, type Outcome } from "./outcome.js";
import { isChoice, isWanted, operandsOf, testsEquality, type ValueDemand } from "./value-check.js";

const numbersOf = ({ check }: ValueDemand): readonly number[] => operandsOf(check.condition) as number[];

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

/** Exact: two numbers in the same gap between operands meet the same demands. */
export function solveNumber(demands: readonly ValueDemand[], budget: Budget): Outcome<number> {
  const choice = demands.find(isChoice);
  const operands = choice ? numbersOf(choice) : demands.flatMap(numbersOf);
  const ruledOut = new Set(
    choice ? [] : demands.filter((each) => testsEquality(each) && !isWanted(each)).flatMap(numbersOf),
  );
  budget.spend(operands.length);
  for (const candidate of choice ? operands : numbersAround(operands, ruledOut.size <= MOST_ROUND_TRIES)) {
    if (ruledOut.has(candidate) || !Number.isFinite(candidate)) continue;
    budget.spend(1);
    if (meets(demands, candidate)) return found(candidate);
  }
  return IMPOSSIBLE;
}

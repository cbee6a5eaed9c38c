import type { TestResult } from "../../conditions/result.js";
import { MISSING } from "../../conditions/result.js";
import type { Budget } from "../search/budget.js";
import type { Atom } from "../search/formula.js";
import { createVariable } from "../search/variable.js";
import { found, IMPOSSIBLE, meets } from "../solvers/solution.js";

const RESULTS: readonly TestResult[] = [false, MISSING, true];

/**
 * The result of a condition of which nothing is assumed: it may be any of the three, whatever else holds.
 * Proofs stay true, and an example that rests on it fails its check.
 */
export function createOpaqueVariable(budget: Budget): (unknownPasses: boolean) => Atom {
  const variable = createVariable<TestResult, { test(result: TestResult): boolean }>(
    false,
    (demands) => {
      const result = RESULTS.find((each) => meets(demands, each));
      return result === undefined ? IMPOSSIBLE : found(result);
    },
    budget,
  );
  return (unknownPasses) =>
    variable.atom(String(unknownPasses), () => ({
      test: (result) => (unknownPasses ? result !== false : result === true),
    }));
}

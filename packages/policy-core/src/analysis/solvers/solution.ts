/**
 * What a solver says of some demands. `impossible` is a proof. `unsure` carries a best guess, so
 * that the search can go on to look for a proof elsewhere.
 */
export type Solution<Value> = { kind: "found" | "unsure"; value: Value } | { kind: "impossible" };

export const IMPOSSIBLE: Solution<never> = { kind: "impossible" };

export const found = <Value>(value: Value): Solution<Value> => ({ kind: "found", value });

export const unsure = <Value>(value: Value): Solution<Value> => ({ kind: "unsure", value });

/** A check on one part of a call, and whether it must pass or fail. */
export interface Demand<Check> {
  readonly check: Check;
  readonly passes: boolean;
}

/** The first attempt that finds a value; else the first guess; impossible only if all of them are. */
export function firstFound<Value>(attempts: Iterable<Solution<Value>>): Solution<Value> {
  let best: Solution<Value> = IMPOSSIBLE;
  for (const solution of attempts) {
    if (solution.kind === "found") return solution;
    if (best.kind === "impossible") best = solution;
  }
  return best;
}

/** Whether a value meets every demand. The newest come first, as they are the likeliest to fail. */
export function meets<Value>(
  demands: readonly Demand<{ test(value: Value): boolean }>[],
  value: Value,
): boolean {
  return demands.findLast(({ check, passes }) => check.test(value) !== passes) === undefined;
}

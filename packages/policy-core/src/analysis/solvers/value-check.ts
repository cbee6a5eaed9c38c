import { type ComparisonTest, compileComparison } from "../../conditions/compile-comparison.js";
import { entriesOf } from "../../conditions/operands.js";
import type { OperatorAnalysis } from "../../conditions/operators/operator.js";
import { operatorOf } from "../../conditions/operators/table.js";
import { Work } from "../../conditions/work.js";
import { EACH, formatPath, type PathStep } from "../../format/paths.js";
import type { Comparison } from "../../schemas/policy.js";
import { createShellReader } from "../../shell/read-line.js";
import type { Demand } from "./solution.js";

/** How a comparison is read. */
export interface CheckOptions {
  /** What is left of the path. */
  readonly steps: readonly PathStep[];
  /** Whether unknown passes, as it does in a block or ask rule. */
  readonly unknownPasses: boolean;
  /** Whether finding nothing is unknown, as it is in a classifier's answer. */
  readonly needsValue?: boolean;
}

/** A comparison with its operand written out, read from part-way down its path. */
export interface ValueCheck extends CheckOptions {
  readonly comparison: Comparison;
  readonly analysis: OperatorAnalysis;
  /** Runs the real evaluator. `undefined` stands for nothing found. */
  test(value: unknown): boolean;
  /** The same check, one step further down. Past a `[*]`, it judges one item. */
  inner(): ValueCheck;
}

export type ValueDemand = Demand<ValueCheck>;

export function valueCheck(comparison: Comparison, options: CheckOptions): ValueCheck {
  const { steps, unknownPasses, needsValue } = options;
  let compiled: ComparisonTest | undefined;
  let inner: ValueCheck | undefined;
  return {
    comparison,
    analysis: operatorOf(comparison).analysis,
    steps,
    unknownPasses,
    needsValue,
    test(value) {
      compiled ??= compileComparison(
        { ...comparison, path: formatPath(steps) || undefined },
        { readLine: createShellReader(), needsValue },
      );
      const result = compiled(value, { params: {} }, new Work());
      return unknownPasses ? result !== false : result === true;
    },
    inner() {
      inner ??= valueCheck(steps[0] === EACH ? forOneItem(comparison, steps) : comparison, {
        ...options,
        steps: steps.slice(1),
      });
      return inner;
    },
  };
}

/** Whether the operator counts the parts of one value, such as the commands in a line. */
export const countsParts = (comparison: Comparison): boolean => operatorOf(comparison).test.kind === "parts";

/** Whether one item can hold several of the values that a comparison counts. */
const countsWithinItems = (comparison: Comparison, steps: readonly PathStep[]): boolean =>
  countsParts(comparison) || steps.filter((step) => step === EACH).length > 1;

function forOneItem({ match, ...comparison }: Comparison, steps: readonly PathStep[]): Comparison {
  if (!countsWithinItems(comparison, steps)) return comparison;
  return { ...comparison, match: match === "all" ? "all" : "any" };
}

/** Whether the check's result follows from the results of its items. Only such checks may enter a proof. */
export function splitsIntoItems({ comparison, steps }: ValueCheck): boolean {
  if (!steps.includes(EACH) || !countsWithinItems(comparison, steps)) return true;
  return !countsParts(comparison) && neededCount(comparison) === 1;
}

/** How many values must match, unless all must. */
export const neededCount = ({ match }: Comparison): number =>
  typeof match === "object" ? match.at_least : 1;

export const operandsOf = ({ value }: Comparison): readonly unknown[] => entriesOf(value);

/** Whether the comparison itself must hold, before any `not`. */
export const isWanted = ({ check, passes }: ValueDemand): boolean =>
  passes !== (check.comparison.not === true);

export const testsEquality = ({ check }: ValueDemand): boolean => check.analysis.kind === "equality";

/** Whether the value must be one of the operands. */
export const isChoice = (demand: ValueDemand): boolean => testsEquality(demand) && isWanted(demand);

export const stepInto = ({ check, passes }: ValueDemand): ValueDemand => ({ check: check.inner(), passes });

export type Shape = "string" | "number" | "boolean" | "object" | "list";

/** The one shape of value on which the check's result varies. On any other, all values give one result. */
export function shapeRead({ comparison, analysis, steps }: ValueCheck): Shape | undefined {
  if (steps.length > 0) return typeof steps[0] === "string" ? "object" : "list";
  return analysis.kind === "presence" ? undefined : (typeof operandsOf(comparison)[0] as Shape);
}

import { type ConditionTest, compileCondition } from "../../conditions/compile-condition.js";
import { EACH, formatPath, type PathStep } from "../../format/paths.js";
import type { Condition } from "../../index.js";
import { createShellReader } from "../../shell/read-line.js";
import type { Demand } from "./outcome.js";

/** A condition with its operand written out, read from part-way down its path. */
export interface ValueCheck {
  readonly condition: Condition;
  /** What is left of the path. */
  readonly steps: readonly PathStep[];
  /** Whether unknown passes, as it does in a block or ask rule. */
  readonly lenient: boolean;
  /** Runs the real evaluator. `undefined` stands for nothing found. */
  test(value: unknown): boolean;
  /** The same check, one step further down. Past a `[*]`, it judges one item. */
  inner(): ValueCheck;
}

export type ValueDemand = Demand<ValueCheck>;

export function valueCheck(condition: Condition, steps: readonly PathStep[], lenient: boolean): ValueCheck {
  let compiled: ConditionTest | undefined;
  let inner: ValueCheck | undefined;
  return {
    condition,
    steps,
    lenient,
    test(value) {
      compiled ??= compileCondition(
        { ...condition, path: formatPath(steps) || undefined },
        createShellReader(),
      );
      const outcome = compiled(value, {});
      return lenient ? outcome !== false : outcome === true;
    },
    inner() {
      inner ??= valueCheck(
        steps[0] === EACH ? forOneItem(condition, steps) : condition,
        steps.slice(1),
        lenient,
      );
      return inner;
    },
  };
}

/** Whether one item can hold several of the values that a condition counts. */
const countsWithinItems = (condition: Condition, steps: readonly PathStep[]): boolean =>
  condition.op === "command" || steps.filter((step) => step === EACH).length > 1;

function forOneItem({ match, ...condition }: Condition, steps: readonly PathStep[]): Condition {
  if (!countsWithinItems(condition, steps)) return condition;
  return { ...condition, match: match === "all" ? "all" : "any" };
}

/** Whether the check's result follows from the results of its items. Only such checks may enter a proof. */
export function splitsIntoItems({ condition, steps }: ValueCheck): boolean {
  if (!steps.includes(EACH) || !countsWithinItems(condition, steps)) return true;
  return condition.op !== "command" && neededCount(condition) === 1;
}

/** How many values must match, unless all must. */
export const neededCount = ({ match }: Condition): number => (typeof match === "object" ? match.at_least : 1);

export const operandsOf = ({ value }: Condition): readonly unknown[] =>
  Array.isArray(value) ? value : [value];

/** Whether the comparison itself must hold, before any `not`. */
export const isWanted = ({ check, passes }: ValueDemand): boolean =>
  passes !== (check.condition.not === true);

export const testsEquality = ({ check: { condition } }: ValueDemand): boolean =>
  condition.op === "eq" || condition.op === "in";

/** Whether the value must be one of the operands. */
export const isChoice = (demand: ValueDemand): boolean => testsEquality(demand) && isWanted(demand);

export const stepInto = ({ check, passes }: ValueDemand): ValueDemand => ({ check: check.inner(), passes });

export type Shape = "string" | "number" | "boolean" | "object" | "list";

/** The one shape of value on which the check's result varies. On any other, all values give one result. */
export function shapeRead({ condition, steps }: ValueCheck): Shape | undefined {
  if (steps.length > 0) return typeof steps[0] === "string" ? "object" : "list";
  return condition.op === "exists" ? undefined : (typeof operandsOf(condition)[0] as Shape);
}

import { type PathStep, stepsOf } from "../../format/paths.js";
import type { Condition, Operand } from "../../index.js";
import type { Budget } from "../search/budget.js";
import type { Demand } from "../solvers/outcome.js";
import { operandsOf, type ValueCheck, valueCheck } from "../solvers/value-check.js";
import { solveValue } from "../solvers/values.js";

// With `value_from` the operand is part of the call too. An example needs one, so one is made up.

type Scalar = string | number;

const MOST_TRIES = 12;

const isOrdering = ({ op }: Condition): boolean => op === "gt" || op === "gte" || op === "lt" || op === "lte";

/** The operand that an attribute is given: `wish` where the operator can take it. */
export function madeUpOperand(condition: Condition, wish?: Scalar): Operand {
  const { op } = condition;
  if (isOrdering(condition)) return typeof wish === "number" ? wish : 100;
  if (op === "eq") return wish ?? "example";
  if (op === "in") return [wish ?? "example"] as Operand;
  if (op === "path_within") return ["/example"];
  if (op === "host_in") return ["example.com"];
  if (op === "command") return ["example"];
  return op !== "matches" && typeof wish === "string" ? wish : "example";
}

/** The attribute that a condition takes its operand from, if any. */
export function attributeOf({ value_from }: Condition): string | undefined {
  const [, , name] = stepsOf(value_from);
  return typeof name === "string" ? name : undefined;
}

/** The condition's check, for a person with this id and made-up attributes. */
export function readingOf(
  condition: Condition,
  steps: readonly PathStep[],
  lenient: boolean,
  userId: string,
  wish?: Scalar,
): ValueCheck {
  const { classifier: _, value_from, ...plain } = condition;
  if (value_from === undefined) return valueCheck(plain, steps, lenient);
  // An id need not be a valid pattern.
  const id = plain.op === "matches" ? "example" : userId;
  return valueCheck(
    { ...plain, value: value_from === "user.id" ? id : madeUpOperand(condition, wish) },
    steps,
    lenient,
  );
}

export interface BoundCheck {
  readonly condition: Condition;
  readonly reading: ValueCheck;
}

/** Looks for a value and attributes that meet the demands together, trying attributes near the other operands. */
export function solveWithUser(
  demands: readonly Demand<BoundCheck>[],
  userId: string,
  budget: Budget,
): { value: unknown; attributes: [string, Operand][] } | undefined {
  const nearby = demands
    .flatMap(({ check }) => operandsOf(check.condition))
    .flatMap((operand): Scalar[] =>
      typeof operand === "number"
        ? [operand + 1, operand, operand - 1]
        : typeof operand === "string"
          ? [operand]
          : [],
    );
  for (const wish of [undefined, ...new Set(nearby)].slice(0, MOST_TRIES)) {
    const outcome = solveValue(
      demands.map(({ check: { condition, reading }, passes }) => ({
        check: readingOf(condition, reading.steps, reading.lenient, userId, wish),
        passes,
      })),
      budget,
    );
    if (outcome.kind !== "found") continue;
    const attributes = demands.flatMap(({ check: { condition } }): [string, Operand][] => {
      const name = attributeOf(condition);
      return name === undefined ? [] : [[name, madeUpOperand(condition, wish)]];
    });
    return { value: outcome.value, attributes };
  }
  return undefined;
}

import { operatorOf } from "../../conditions/operators/table.js";
import { stepsOf } from "../../format/paths.js";
import type { Comparison, Operand } from "../../schemas/policy.js";
import type { Budget } from "../search/budget.js";
import { type CheckOptions, operandsOf, type ValueCheck, valueCheck } from "../solvers/value-check.js";
import { solveValue } from "../solvers/values.js";
import type { Demands } from "./condition-checks.js";

// With `value_from` the operand is part of the call too. An example needs one, so one is made up.

type Scalar = string | number;

const MOST_TRIES = 12;

function madeUpEntry(comparison: Comparison, preferred: Scalar | undefined): Scalar {
  const { analysis } = operatorOf(comparison);
  switch (analysis.kind) {
    case "ordering":
      return typeof preferred === "number" ? preferred : 100;
    case "glob":
      return typeof preferred === "string" ? preferred : "example";
    case "parsed_text":
      return analysis.sample;
    case "equality":
    case "presence":
    case "opaque":
      return preferred ?? "example";
  }
}

/** The operand that an attribute is given: `preferred` where the operator can take it. */
export function madeUpOperand(comparison: Comparison, preferred?: Scalar): Operand {
  const entry = madeUpEntry(comparison, preferred);
  return (operatorOf(comparison).operand?.listOf ? [entry] : entry) as Operand;
}

/** The attribute that a condition takes its operand from, if any. */
export function attributeOf({ value_from }: Comparison): string | undefined {
  const [, , name] = stepsOf(value_from);
  return typeof name === "string" ? name : undefined;
}

/** The comparison's check, for a person with this id and made-up attributes. */
export function readingOf(
  comparison: Comparison,
  { userId, preferred, ...options }: CheckOptions & { userId: string; preferred?: Scalar },
): ValueCheck {
  const { value_from, ...plain } = comparison;
  if (value_from === undefined) return valueCheck(plain, options);
  // An id need not be a valid pattern.
  const usesId = value_from === "user.id" && operatorOf(comparison).analysis.kind !== "parsed_text";
  return valueCheck({ ...plain, value: usesId ? userId : madeUpOperand(comparison, preferred) }, options);
}

/** Looks for a value and attributes that meet the demands together, trying attributes near the other operands. */
export function solveWithUser(
  demands: Demands,
  { userId, budget }: { userId: string; budget: Budget },
): { value: unknown; attributes: [string, Operand][] } | undefined {
  const nearby = demands
    .flatMap(({ check }) => operandsOf(check.comparison))
    .flatMap((operand): Scalar[] =>
      typeof operand === "number"
        ? [operand + 1, operand, operand - 1]
        : typeof operand === "string"
          ? [operand]
          : [],
    );
  for (const preferred of [undefined, ...new Set(nearby)].slice(0, MOST_TRIES)) {
    const solution = solveValue(
      demands.map(({ check: { comparison, reading }, passes }) => ({
        check: readingOf(comparison, { ...reading, userId, preferred }),
        passes,
      })),
      budget,
    );
    if (solution.kind !== "found") continue;
    const attributes = demands.flatMap(({ check: { comparison } }): [string, Operand][] => {
      const name = attributeOf(comparison);
      return name === undefined ? [] : [[name, madeUpOperand(comparison, preferred)]];
    });
    return { value: solution.value, attributes };
  }
  return undefined;
}

import { quote, typeName } from "../format/json-values.js";
import { LIMITS } from "../format/limits.js";
import type { OperandShape, ScalarType } from "./operators/operator.js";
import { type Operator, operatorOf } from "./operators/table.js";

/** What is wrong with an operand. `index` points into a list. */
export interface OperandFault {
  message: string;
  index?: number;
}

const expected = (wanted: string, found: unknown): string =>
  `Expected ${wanted}, but found ${typeName(found)}.`;

const hasType = (value: unknown, type: ScalarType): boolean =>
  type === "number" ? Number.isFinite(value) : typeof value === type;

function inWords(types: readonly ScalarType[]): string {
  if (types.length === 1) return types[0] === "number" ? "a finite number" : `a ${types[0]}`;
  return `a ${types.slice(0, -1).join(", a ")} or a ${types.at(-1)}`;
}

function entryFault(entry: unknown, { types, faultOf }: OperandShape): string | undefined {
  if (!types.some((type) => hasType(entry, type))) return expected(inWords(types), entry);
  if (typeof entry !== "string") return undefined;
  const fault =
    entry.length > LIMITS.textLength ? `is longer than ${LIMITS.textLength} characters` : faultOf?.(entry);
  return fault && `${quote(entry)} ${fault}.`;
}

function listFaults(list: unknown, shape: OperandShape): OperandFault[] {
  if (!Array.isArray(list)) return [{ message: expected(`a list of ${shape.listOf}`, list) }];
  if (list.length === 0) return [{ message: "The list is empty, so nothing could match it." }];
  if (list.length > LIMITS.listEntries)
    return [{ message: `The list has more than ${LIMITS.listEntries} entries.` }];
  let first: unknown;
  return Array.from(list).flatMap((entry, index) => {
    const message = entryFault(entry, shape);
    if (message) return [{ message, index }];
    first ??= entry;
    if (typeof entry === typeof first) return [];
    return [{ message: expected(`${typeName(first)} like the list's first entry`, entry), index }];
  });
}

/** Checks a `value` at load, and what a `value_from` finds in a call. */
export function operandFaults(op: Operator, operand: unknown): OperandFault[] {
  const shape = operatorOf({ op }).operand;
  if (!shape) return [{ message: `"${op}" takes no value. For the opposite, add "not: true".` }];
  if (shape.listOf) return listFaults(operand, shape);
  const message = entryFault(operand, shape);
  return message ? [{ message }] : [];
}

export const takesUserId = (op: Operator): boolean => operandFaults(op, "id").length === 0;

/** An operand's entries: one, unless it is a list. */
export const entriesOf = (operand: unknown): readonly unknown[] =>
  Array.isArray(operand) ? operand : [operand];

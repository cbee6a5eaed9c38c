import { isExactNumber, quote, typeName } from "../format/json-values.js";
import { LIMITS } from "../format/limits.js";
import { reveal } from "../format/pasted-text.js";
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

/** What to write for a text that came with quotes, invisible characters or several entries in one. */
function mend(text: string, shape: OperandShape): { message: string; meant: string[] } | undefined {
  const meant = shape.meantBy?.(text);
  if (!meant?.length || meant[0] === text) return undefined;
  const cause =
    meant.length > 1
      ? "is taken as one entry, so it matches nothing. Give each an entry of its own:"
      : "has quotes, spaces or other characters that came with pasting, so it matches nothing. Write";
  return { message: `${reveal(text)} ${cause} ${meant.map(quote).join(", ")}.`, meant };
}

function entryFault(entry: unknown, shape: OperandShape): string | undefined {
  const { types, faultOf = () => undefined } = shape;
  if (!types.some((type) => hasType(entry, type))) return expected(inWords(types), entry);
  if (typeof entry !== "string") return undefined;
  if (entry.length > LIMITS.textLength)
    return `${quote(entry)} is longer than ${LIMITS.textLength} characters.`;
  const fault = faultOf(entry);
  if (!fault) return undefined;
  const mended = mend(entry, shape);
  return mended && !mended.meant.some(faultOf) ? mended.message : `${reveal(entry)} ${fault}.`;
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

/** Why an operand cannot be compiled. */
export function operandFaults(op: Operator, operand: unknown): OperandFault[] {
  const shape = operatorOf({ op }).operand;
  if (!shape) return [{ message: `"${op}" takes no value. For the opposite, add "not: true".` }];
  if (shape.listOf) return listFaults(operand, shape);
  const message = entryFault(operand, shape);
  return message ? [{ message }] : [];
}

const TOO_MANY_DIGITS = `This number has too many digits to be compared exactly: past ${Number.MAX_SAFE_INTEGER}, neighbours are read as one. Have the tool take a string, and put the number in quotes.`;

/** Why nothing would match an entry that has no fault. Where it is clear what was meant, that comes too. */
export function entrySlip(op: Operator, entry: unknown): { message: string; meant?: string[] } | undefined {
  const { operand: shape, analysis } = operatorOf({ op });
  if (typeof entry === "number" && analysis.kind === "equality" && !isExactNumber(entry))
    return { message: TOO_MANY_DIGITS };
  if (typeof entry !== "string" || !shape) return undefined;
  const mended = mend(entry, shape);
  for (const text of mended?.meant ?? [entry]) {
    const why = (mended && shape.faultOf?.(text)) ?? shape.slipOf?.(text);
    if (why) return { message: `${reveal(text)} ${why}.` };
  }
  return mended;
}

/** Whether what a `value_from` finds in a call can be compared with. It is never mended. */
export const isUsable = (op: Operator, operand: unknown): boolean =>
  operandFaults(op, operand).length === 0 && !entriesOf(operand).some((entry) => entrySlip(op, entry));

export const takesUserId = (op: Operator): boolean => operandFaults(op, "id").length === 0;

/** An operand's entries: one, unless it is a list. */
export const entriesOf = (operand: unknown): readonly unknown[] =>
  Array.isArray(operand) ? operand : [operand];

import { quote, typeName } from "../format/json-values.js";
import type { Operator } from "../format/keywords.js";
import { LIMITS } from "../format/limits.js";
import { prefixFault } from "../shell/prefixes.js";
import { folderFault } from "./folders.js";
import { hostFault } from "./hosts.js";
import { patternFault } from "./patterns.js";

/** What is wrong with an operand. `index` points into a list. */
export interface OperandFault {
  message: string;
  index?: number;
}

type Check = (operand: unknown) => OperandFault[];

const needs = (wanted: string, operand: unknown): OperandFault[] => [
  { message: `Expected ${wanted}, but found ${typeName(operand)}.` },
];

const text =
  (faultOf?: (text: string) => string | undefined): Check =>
  (operand) => {
    if (typeof operand !== "string") return needs("a string", operand);
    const fault =
      operand.length > LIMITS.textLength
        ? `is longer than ${LIMITS.textLength} characters`
        : faultOf?.(operand);
    return fault ? [{ message: `${quote(operand)} ${fault}.` }] : [];
  };

const anyText = text();

const number: Check = (operand) => (Number.isFinite(operand) ? [] : needs("a finite number", operand));

const scalar: Check = (operand) => {
  if (typeof operand === "string") return anyText(operand);
  if (typeof operand === "boolean" || Number.isFinite(operand)) return [];
  return needs("a string, a number or a boolean", operand);
};

const listOf =
  (wanted: string, checkItem: Check): Check =>
  (operand) => {
    if (!Array.isArray(operand)) return needs(`a list of ${wanted}`, operand);
    if (operand.length === 0) return [{ message: "The list is empty, so nothing could match it." }];
    if (operand.length > LIMITS.listEntries)
      return [{ message: `The list has more than ${LIMITS.listEntries} entries.` }];
    const first = operand.find((item) => checkItem === scalar && scalar(item).length === 0);
    return Array.from(operand).flatMap((item, index) => {
      const faults = checkItem(item);
      const isOddOneOut = faults.length === 0 && first !== undefined && typeof item !== typeof first;
      const all = isOddOneOut ? needs(`${typeName(first)} like the list's first entry`, item) : faults;
      return all.map((fault) => ({ ...fault, index }));
    });
  };

const CHECKS: Record<Operator, Check> = {
  eq: scalar,
  in: listOf("strings, numbers or booleans", scalar),
  gt: number,
  gte: number,
  lt: number,
  lte: number,
  contains: anyText,
  starts_with: anyText,
  ends_with: anyText,
  glob: anyText,
  matches: text(patternFault),
  exists: () => [{ message: '"exists" takes no value. For the opposite, add "not: true".' }],
  path_within: listOf("absolute folders", text(folderFault)),
  host_in: listOf("hosts", text(hostFault)),
  command: listOf("commands", text(prefixFault)),
};

/** Checks a `value` at load, and what a `value_from` finds in a call. */
export const operandFaults = (op: Operator, operand: unknown): OperandFault[] => CHECKS[op](operand);

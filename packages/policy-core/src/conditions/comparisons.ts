import { compileGlob } from "../format/glob.js";
import type { Operator } from "../format/keywords.js";
import type { Operand } from "../schemas/policy.js";
import { withinFolders } from "./folders.js";
import { amongHosts } from "./hosts.js";
import { type Outcome, wrongType } from "./outcome.js";
import { searchFor } from "./patterns.js";

/** Compares one value, which is neither absent nor null. It converts nothing: another type is unknown. */
export type Comparison = (value: unknown, cwd: string | undefined) => Outcome;

const keepCase = (text: string): string => text;

// A sigma is lowered by its place in a word, which would make a part of a text differ from the whole.
const foldCase = (text: string): string => text.toLowerCase().replaceAll("ς", "σ");

export const caseFolder = (ignoreCase: boolean): ((text: string) => string) =>
  ignoreCase ? foldCase : keepCase;

const isNumber = (value: unknown): value is number => Number.isFinite(value);
const notNumber = (value: unknown): Outcome => wrongType(value, "a finite number");

const onText =
  (test: (text: string, cwd: string | undefined) => Outcome): Comparison =>
  (value, cwd) =>
    typeof value === "string" ? test(value, cwd) : wrongType(value, "a string");

function among(operands: readonly unknown[], ignoreCase: boolean): Comparison {
  const [first] = operands;
  if (typeof first === "string" && ignoreCase) {
    const folded = new Set((operands as string[]).map(foldCase));
    return onText((text) => folded.has(foldCase(text)));
  }
  const all = operands.length > 1 ? new Set(operands) : undefined;
  const has = (value: unknown): boolean => (all ? all.has(value) : value === first);
  if (typeof first === "string")
    return (value) => (typeof value === "string" ? has(value) : wrongType(value, "a string"));
  if (typeof first === "number") return (value) => (isNumber(value) ? has(value) : notNumber(value));
  return (value) => (typeof value === "boolean" ? has(value) : wrongType(value, "a boolean"));
}

function ordering(op: "gt" | "gte" | "lt" | "lte", bound: number): Comparison {
  switch (op) {
    case "gt":
      return (value) => (isNumber(value) ? value > bound : notNumber(value));
    case "gte":
      return (value) => (isNumber(value) ? value >= bound : notNumber(value));
    case "lt":
      return (value) => (isNumber(value) ? value < bound : notNumber(value));
    case "lte":
      return (value) => (isNumber(value) ? value <= bound : notNumber(value));
  }
}

function textTest(
  op: "contains" | "starts_with" | "ends_with" | "glob",
  part: string,
): (text: string) => boolean {
  switch (op) {
    case "contains":
      return (text) => text.includes(part);
    case "starts_with":
      return (text) => text.startsWith(part);
    case "ends_with":
      return (text) => text.endsWith(part);
    case "glob":
      return compileGlob(part);
  }
}

/** The operand must have passed `operandFaults`. `command` is not here, since it reads many values from one. */
export function compileComparison(
  op: Exclude<Operator, "command">,
  operand: Operand | undefined,
  ignoreCase: boolean,
): Comparison {
  switch (op) {
    case "exists":
      return () => true;
    case "eq":
      return among([operand], ignoreCase);
    case "in":
      return among(operand as unknown[], ignoreCase);
    case "gt":
    case "gte":
    case "lt":
    case "lte":
      return ordering(op, operand as number);
    case "matches":
      return onText(searchFor(operand as string, ignoreCase));
    case "path_within":
      return onText(withinFolders(operand as string[], caseFolder(ignoreCase)));
    case "host_in":
      return onText(amongHosts(operand as string[]));
    default: {
      const test = textTest(op, caseFolder(ignoreCase)(operand as string));
      return onText(ignoreCase ? (text) => test(foldCase(text)) : test);
    }
  }
}

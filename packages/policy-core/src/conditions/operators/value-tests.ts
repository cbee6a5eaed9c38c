// The tests that several operators share.
import { isExactNumber } from "../../format/json-values.js";
import type { ConditionContext } from "../context.js";
import { caseFolder, foldCase } from "../letter-case.js";
import { type TestResult, unreadable, wrongType } from "../result.js";
import type { OperatorTest, Scalar, TestOptions, ValueCost, ValueTest } from "./operator.js";

const ROUNDED = unreadable("has too many digits to be compared exactly");

export const onText =
  (test: (text: string, context: ConditionContext) => TestResult): ValueTest =>
  (value, context) =>
    typeof value === "string" ? test(value, context) : wrongType(value, "a string");

export const textCost =
  ({ each = 0, perCharacter }: { each?: number; perCharacter: number }): ValueCost =>
  (value) =>
    typeof value === "string" ? each + value.length * perCharacter : 0;

const onNumber =
  (test: (number: number) => TestResult): ValueTest =>
  (value) =>
    Number.isFinite(value) ? test(value as number) : wrongType(value, "a finite number");

/** Whether the value is one of the operands, which are all of one type. */
export function isAmong(operands: readonly Scalar[], { ignoreCase }: TestOptions): ValueTest {
  if (typeof operands[0] === "string") {
    const fold = caseFolder(ignoreCase);
    const texts = new Set((operands as string[]).map(fold));
    return onText((text) => texts.has(fold(text)));
  }
  const all = new Set(operands);
  if (typeof operands[0] === "number")
    return onNumber((number) => (isExactNumber(number) ? all.has(number) : ROUNDED));
  return (value) => (typeof value === "boolean" ? all.has(value) : wrongType(value, "a boolean"));
}

/** Rounding keeps numbers in order, so it can mislead only where it has made the two equal. */
export const numberTest = (holds: (number: number, bound: number) => boolean): OperatorTest<number> => ({
  kind: "value",
  compile: (bound) =>
    onNumber((number) => (number === bound && !isExactNumber(number) ? ROUNDED : holds(number, bound))),
});

/** With `ignore_case`, both the operand and the text are given in lower case. */
export const textTest = (testFor: (operand: string) => (text: string) => boolean): OperatorTest<string> => ({
  kind: "value",
  compile(operand, { ignoreCase }) {
    const test = testFor(caseFolder(ignoreCase)(operand));
    return onText(ignoreCase ? (text) => test(foldCase(text)) : test);
  },
});

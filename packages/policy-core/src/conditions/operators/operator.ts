// What an operator's file must say. The loader, the schemas, the evaluator, analysis and the form read nothing else.
import type { Pieces } from "../../format/glob.js";
import type { ShellReader } from "../../shell/read-line.js";
import type { ConditionContext } from "../context.js";
import type { TestResult } from "../result.js";
import type { Tally } from "../tally.js";

export type Scalar = string | number | boolean;
export type ScalarType = "string" | "number" | "boolean";

/** What a condition's `value` must be. */
export interface OperandShape {
  /** The first is the usual one. A list's entries are all of one type. */
  readonly types: readonly [ScalarType, ...ScalarType[]];
  /** Makes the operand a list, and names its entries, such as "hosts". */
  readonly listOf?: string;
  /** Completes a sentence about a text that cannot be used, such as "is not a host". */
  readonly faultOf?: (text: string) => string | undefined;
  /** The entries that a text stands for, once what came with typing or pasting it is gone. */
  readonly meantBy?: (text: string) => string[];
  /** Completes a sentence about a text that can be used, but that nothing would match. */
  readonly slipOf?: (text: string) => string | undefined;
  /** The RE2 instructions that a text compiles to, which are limited for a policy as a whole. */
  readonly instructionsOf?: (text: string) => number;
}

export interface TestOptions {
  readonly ignoreCase: boolean;
  readonly readLine: ShellReader;
}

/** Tests one value, which is neither absent nor null. It converts nothing: another type is unknown. */
export type ValueTest = (value: unknown, context: ConditionContext) => TestResult;

/** Adds the result of each part of one value to the tally. Returns false if the value has no parts. */
export type PartsTest = (value: unknown, tally: Tally, context: ConditionContext) => boolean;

/** The steps of a decision's budget of work that testing one value takes. */
export type ValueCost = (value: unknown, context: ConditionContext) => number;

/** `compile` is given only an operand that fits the operator's `OperandShape`. */
export type OperatorTest<Operand> =
  /** Asks only whether there is a value. */
  | { readonly kind: "presence" }
  | { readonly kind: "value"; compile(operand: Operand, options: TestOptions): ValueTest }
  /** Finds several parts in one value, such as the commands in a line, and so always needs `match`. */
  | {
      readonly kind: "parts";
      readonly part: string;
      compile(operand: Operand, options: TestOptions): PartsTest;
    };

/** An operator that parses a text. Its examples are guesses, which the evaluator then checks. */
export interface ParsedTextAnalysis {
  readonly kind: "parsed_text";
  /** An operand's text for an example in which the operand comes from the user. */
  readonly sample: string;
  /** Values that one of the operand's texts is likely to match. */
  likelyMatches(text: string): Pieces[];
  /** Values that few rules name: well-formed ones first, then any that cannot be read. */
  readonly otherValues?: readonly Pieces[];
  /** Whether `wide` matches all that `narrow` does. Left out, only equal operands are known to. */
  covers?(operands: { wide: readonly string[]; narrow: readonly string[]; ignoreCase: boolean }): boolean;
  /** Whether the result for this value can differ from call to call. Left out, it never does. */
  dependsOnCall?(value: string): boolean;
}

/** What lint, diff and the fast path may assume of the test. Claiming too much makes their proofs wrong. */
export type OperatorAnalysis =
  /** Nothing, except that one condition has one result in a call. This is always safe. */
  | { readonly kind: "opaque" }
  | { readonly kind: "presence" }
  /** The value equals the operand, or one of its entries. */
  | { readonly kind: "equality" }
  /** Every number on this side of the operand matches, and none on the other. */
  | { readonly kind: "ordering"; readonly side: "over" | "under" }
  /** The text matches these pieces, with anything between them. */
  | { readonly kind: "glob"; piecesOf(operand: string): Pieces }
  | ParsedTextAnalysis;

/** How a form offers the operator. */
export interface OperatorForm {
  readonly label: string;
  readonly group: "Any value" | "Numbers" | "Text" | "Paths, URLs and commands";
  readonly placeholder?: string;
  readonly hint?: string;
}

export interface OperatorDefinition<Operand = unknown> {
  /** Left out if the operator takes none. */
  readonly operand?: OperandShape;
  /** The type of value that it tests. Left out, the operand's type, or any if it has no operand. */
  readonly reads?: readonly ScalarType[];
  /** Whether `ignore_case` changes anything. */
  readonly canIgnoreCase?: true;
  readonly test: OperatorTest<Operand>;
  /** Left out, a test costs no more than searching the value for a text. */
  cost?(operand: Operand, options: TestOptions): ValueCost;
  /** The words between the path and the operand. */
  readonly sentence: { readonly plain: string; readonly negated: string };
  readonly analysis: OperatorAnalysis;
  readonly form: OperatorForm;
}

// Most conditions compare one top-level parameter with a constant. The fast path does those from plain data, in one
// function that the compiler can inline, and leaves every other case to the condition's own test.
import type { ParamCondition } from "../conditions/compile-condition.js";
import { entriesOf } from "../conditions/operands.js";
import { operatorOf } from "../conditions/operators/table.js";
import type { TestResult } from "../conditions/result.js";
import { FREE_WORK } from "../conditions/work.js";
import { stepsOf } from "../format/paths.js";
import type { ToolCall } from "../schemas/call.js";
import type { Comparison } from "../schemas/policy.js";

/** A longer list is quicker to look up in the set that the condition's own test has. */
const SHORT_LIST = 8;

/** An enum, since the bundler writes its members into the code as numbers, which are the quickest to compare. */
enum Kind {
  NONE,
  EQUALS_TEXT,
  AMONG_TEXTS,
  OVER,
  UNDER,
}

type Shortcut =
  | { readonly kind: Kind.EQUALS_TEXT; readonly operand: string }
  | { readonly kind: Kind.AMONG_TEXTS; readonly operand: readonly string[] }
  | { readonly kind: Kind.OVER | Kind.UNDER; readonly operand: number }
  | { readonly kind: Kind.NONE; readonly operand: undefined };

/** One of a rule's conditions. They are linked, since a list would be one more object to fetch from memory. */
export type QuickTest = Shortcut & {
  readonly param: string;
  readonly test: ParamCondition["test"];
  readonly next: QuickTest | undefined;
};

const NO_SHORTCUT: Shortcut = { kind: Kind.NONE, operand: undefined };

function shortcutOf(comparison: Comparison): Shortcut {
  const { value, not, required, ignore_case } = comparison;
  if (not || required || ignore_case) return NO_SHORTCUT;
  const { analysis } = operatorOf(comparison);
  if (analysis.kind === "ordering" && typeof value === "number")
    return { kind: analysis.side === "over" ? Kind.OVER : Kind.UNDER, operand: value };
  const entries = entriesOf(value);
  const [first] = entries;
  if (analysis.kind !== "equality" || typeof first !== "string" || entries.length > SHORT_LIST)
    return NO_SHORTCUT;
  // A copy, since the document's lists are frozen, and frozen lists are slower to read.
  return entries.length === 1
    ? { kind: Kind.EQUALS_TEXT, operand: first }
    : { kind: Kind.AMONG_TEXTS, operand: [...entries] as string[] };
}

export function quickTestOf({ comparison, test }: ParamCondition, next: QuickTest | undefined): QuickTest {
  const [param, ...deeper] = stepsOf(comparison.path);
  const isTopLevel = typeof param === "string" && deeper.length === 0;
  const { kind, operand } = isTopLevel ? shortcutOf(comparison) : NO_SHORTCUT;
  return { kind, operand, param: isTopLevel ? param : "", test, next } as QuickTest;
}

function isAmong(text: string, texts: readonly string[]): boolean {
  for (let index = 0; index < texts.length; index++) if (texts[index] === text) return true;
  return false;
}

/** Undefined where the shortcut cannot tell: for a value of another type, or a number on the bound itself. */
function compare(shortcut: Shortcut, value: unknown): boolean | undefined {
  if (typeof value === "string") {
    if (shortcut.kind === Kind.EQUALS_TEXT) return value === shortcut.operand;
    if (shortcut.kind === Kind.AMONG_TEXTS) return isAmong(value, shortcut.operand);
  } else if (typeof value === "number" && Number.isFinite(value)) {
    if (shortcut.kind === Kind.OVER && value !== shortcut.operand) return value > shortcut.operand;
    if (shortcut.kind === Kind.UNDER && value !== shortcut.operand) return value < shortcut.operand;
  }
  return undefined;
}

export function runQuickTest(quick: QuickTest, call: ToolCall): TestResult {
  const { params } = call;
  const holds = quick.kind === Kind.NONE ? undefined : compare(quick, params[quick.param]);
  if (holds === undefined) return quick.test(call, FREE_WORK);
  // An inherited value counts as none, which does not match either. So only a match needs this check.
  // biome-ignore lint/suspicious/noPrototypeBuiltins: Object.hasOwn calls this, and the extra step shows in the benchmark
  return holds && Object.prototype.hasOwnProperty.call(params, quick.param);
}

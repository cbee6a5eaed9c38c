// Most conditions compare one top-level parameter with a constant. The fast path does those from plain data, in one
// function that the compiler can inline, and leaves every other case to the condition's own test.
import type { ConditionTest } from "../conditions/compile-condition.js";
import type { Outcome } from "../conditions/outcome.js";
import { stepsOf } from "../format/paths.js";
import type { ToolCall } from "../schemas/call.js";
import type { Condition } from "../schemas/policy.js";

/** An enum, since the bundler writes its members into the code as numbers. */
enum Kind {
  GENERAL,
  EQUAL_TEXT,
  AMONG_TEXTS,
  OVER,
  AT_LEAST,
  UNDER,
  AT_MOST,
}

const ORDERINGS: Partial<Record<Condition["op"], Kind>> = {
  gt: Kind.OVER,
  gte: Kind.AT_LEAST,
  lt: Kind.UNDER,
  lte: Kind.AT_MOST,
};

/** A longer list is quicker to look up in the set that the general test has. */
const SHORT_LIST = 8;

export interface QuickTest {
  readonly kind: Kind;
  readonly key: string;
  readonly operand: unknown;
  readonly test: ConditionTest;
  readonly next: QuickTest | undefined;
}

function kindOf({ op, value, not, required, ignore_case }: Condition): Kind {
  if (value === undefined || not || required || ignore_case) return Kind.GENERAL;
  if (op === "eq" && typeof value === "string") return Kind.EQUAL_TEXT;
  if (op === "in" && Array.isArray(value) && typeof value[0] === "string" && value.length <= SHORT_LIST)
    return Kind.AMONG_TEXTS;
  return ORDERINGS[op] ?? Kind.GENERAL;
}

export function quickTestOf(
  condition: Condition,
  test: ConditionTest,
  next: QuickTest | undefined,
): QuickTest {
  const [key, ...deeper] = stepsOf(condition.path);
  if (typeof key !== "string" || deeper.length > 0)
    return { kind: Kind.GENERAL, key: "", operand: undefined, test, next };
  const { value } = condition;
  // A copy, since the document's lists are frozen, and frozen lists are slower to read.
  return { kind: kindOf(condition), key, operand: Array.isArray(value) ? [...value] : value, test, next };
}

function isAmong(text: string, texts: readonly string[]): boolean {
  for (let index = 0; index < texts.length; index++) if (texts[index] === text) return true;
  return false;
}

export function runQuickTest({ kind, key, operand, test }: QuickTest, call: ToolCall): Outcome {
  const { params } = call;
  const value = kind === Kind.GENERAL ? undefined : params[key];
  let holds: boolean;
  if (typeof value === "string" && kind <= Kind.AMONG_TEXTS) {
    holds = kind === Kind.EQUAL_TEXT ? value === operand : isAmong(value, operand as string[]);
  } else if (typeof value === "number" && kind >= Kind.OVER && Number.isFinite(value)) {
    const bound = operand as number;
    holds =
      value === bound
        ? kind === Kind.AT_LEAST || kind === Kind.AT_MOST
        : value > bound === kind <= Kind.AT_LEAST;
  } else return test(params, call);
  // An inherited value counts as none, which does not match either. So only a match needs this check.
  // biome-ignore lint/suspicious/noPrototypeBuiltins: Object.hasOwn calls this, and the extra step shows in the benchmark
  return holds && Object.prototype.hasOwnProperty.call(params, key);
}

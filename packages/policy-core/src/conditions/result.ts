import { typeName } from "../format/json-values.js";
import type { UnknownCause } from "../format/keywords.js";

/** An unknown result. `detail` completes a sentence about the value, such as "is a string, not a number". */
export interface Unknown {
  readonly cause: UnknownCause;
  readonly detail: string;
}

/** Matched, not matched, or unknown. */
export type TestResult = boolean | Unknown;

export type ConditionResult = "matched" | "not_matched" | "unknown";

export const isUnknown = (result: TestResult | undefined): result is Unknown => typeof result === "object";

export const nameOfResult = (result: TestResult): ConditionResult =>
  isUnknown(result) ? "unknown" : result ? "matched" : "not_matched";

export const wrongType = (value: unknown, wanted: string): Unknown => ({
  cause: "wrong_type",
  detail: `is ${typeName(value)}, not ${wanted}`,
});

export const unreadable = (detail: string): Unknown => ({ cause: "unreadable", detail });

export const MISSING: Unknown = { cause: "missing", detail: "is missing" };
export const NO_ITEMS: Unknown = { cause: "missing", detail: "is empty or missing" };

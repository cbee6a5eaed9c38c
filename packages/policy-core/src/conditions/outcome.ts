import { typeName } from "../format/json-values.js";
import type { UnknownCause } from "../schemas/decision.js";

/** An unknown result. `detail` completes a sentence about the value, such as "is a string, not a number". */
export interface Doubt {
  readonly cause: UnknownCause;
  readonly detail: string;
}

/** Matched, not matched, or unknown. */
export type Outcome = boolean | Doubt;

export type ConditionResult = "matched" | "not_matched" | "unknown";

export const isDoubt = (outcome: Outcome | undefined): outcome is Doubt => typeof outcome === "object";

export const resultOf = (outcome: Outcome): ConditionResult =>
  isDoubt(outcome) ? "unknown" : outcome ? "matched" : "not_matched";

export const wrongType = (value: unknown, wanted: string): Doubt => ({
  cause: "wrong_type",
  detail: `is ${typeName(value)}, not ${wanted}`,
});

export const unreadable = (detail: string): Doubt => ({ cause: "unreadable", detail });

export const MISSING: Doubt = { cause: "missing", detail: "is missing" };
export const NO_ITEMS: Doubt = { cause: "missing", detail: "is empty or missing" };

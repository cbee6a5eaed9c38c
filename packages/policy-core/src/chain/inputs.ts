import type { Recall } from "../memory/recalled.js";

/** What a decision may depend on besides the call and its classifiers. Whatever is left out is unknown. */
export interface Inputs {
  /** Milliseconds since 1970. */
  now?: number;
  /** What was remembered before this call, by name: a number, a value or a list, or with `by` an object of those. */
  memory?: Readonly<Record<string, unknown>>;
  /** In place of `memory`, what the gate has read from a store. */
  recall?: Recall;
  /** Tries only the block rules that test a count or a sum, and allows if none applies. */
  budgetsOnly?: boolean;
}

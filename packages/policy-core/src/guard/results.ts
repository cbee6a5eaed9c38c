import { isObject } from "../format/json-values.js";
import { isRefusal } from "../gate/refusal.js";

/** A refusal, or the note that a result was withheld. A tool's code for its own results would fail on either. */
export const isInPlaceOfResult = (output: unknown): boolean =>
  isRefusal(output) || (isObject(output) && output.withheld === true && typeof output.reason === "string");

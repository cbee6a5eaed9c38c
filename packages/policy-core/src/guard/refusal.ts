import { isObject } from "../format/json-values.js";

/** What a guarded tool returns in place of its result. It is plain JSON, so that the model can read the reason. */
export interface Refusal {
  refused: true;
  reason: string;
  /** Null when no rule decided. */
  rule_id: string | null;
}

/** Goes by shape, so it also knows a refusal that has been stored and read back. */
export const isRefusal = (value: unknown): value is Refusal =>
  isObject(value) && value.refused === true && typeof value.reason === "string" && "rule_id" in value;

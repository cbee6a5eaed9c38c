import { createHash } from "node:crypto";
import { jsonInKeyOrder } from "@rulebench/policy-core";

/** SHA-256 of a JSON value, whatever the order of its keys. Stored audit chains depend on it: never change it. */
export function hashOf(value: unknown): string {
  return createHash("sha256").update(jsonInKeyOrder(value)).digest("hex");
}

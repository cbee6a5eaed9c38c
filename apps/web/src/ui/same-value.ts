import { jsonInKeyOrder } from "@rulebench/policy-core";

/** Equal as JSON, whatever the order of keys. */
export function sameValue(first: unknown, second: unknown): boolean {
  return first === second || jsonInKeyOrder(first) === jsonInKeyOrder(second);
}

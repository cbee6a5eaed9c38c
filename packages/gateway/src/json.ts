import { isObject } from "@rulebench/policy-core";

export { isObject };
export type JsonObject = Record<string, unknown>;

/** What lies under these keys, or undefined where a step is not an object. */
export function dig(value: unknown, ...keys: readonly string[]): unknown {
  return keys.reduce((current, key) => (isObject(current) ? current[key] : undefined), value);
}

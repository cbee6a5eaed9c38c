export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** What lies under these keys, or undefined where a step is not an object. */
export function dig(value: unknown, ...keys: readonly string[]): unknown {
  return keys.reduce((current, key) => (isObject(current) ? current[key] : undefined), value);
}

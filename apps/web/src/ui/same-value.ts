/** A replacer for `JSON.stringify`. */
export function sortKeys(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Equal as JSON, whatever the order of keys. */
export function sameValue(first: unknown, second: unknown): boolean {
  return first === second || JSON.stringify(first, sortKeys) === JSON.stringify(second, sortKeys);
}

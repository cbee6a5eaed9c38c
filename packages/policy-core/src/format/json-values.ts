export type JsonObject = Record<string, unknown>;

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** What lies under these keys, or undefined where a step is not an object. */
export function dig(value: unknown, ...keys: readonly string[]): unknown {
  return keys.reduce((current, key) => (isObject(current) ? current[key] : undefined), value);
}

/** A value's type in a user's words: "a string", "a list". */
export function typeName(value: unknown): string {
  if (value === undefined) return "nothing";
  if (value === null) return "null";
  if (Array.isArray(value)) return "a list";
  if (typeof value === "number" && !Number.isFinite(value)) return String(value);
  return typeof value === "object" ? "an object" : `a ${typeof value}`;
}

/** A user's text in quotes. Quotes and control characters are escaped, but a backslash stays as it was typed. */
export const inQuotes = (text: string): string => JSON.stringify(text).replaceAll("\\\\", "\\");

/** A user's text inside a message: quoted and kept short. */
export const quote = (text: string): string => inQuotes(text.length > 80 ? `${text.slice(0, 80)}…` : text);

/** Past this size, reading JSON rounds neighbouring whole numbers into one. */
export const isExactNumber = (number: number): boolean => Math.abs(number) <= Number.MAX_SAFE_INTEGER;

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export function deepFreeze<Value>(value: Value): Value {
  if (typeof value === "object" && value !== null && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

const inKeyOrder = (_key: string, value: unknown): unknown =>
  isObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;

/** The same text for two values that differ only in the order of their keys. Stored hashes depend on it: never change it. */
export const jsonInKeyOrder = (value: unknown, indent?: number): string =>
  JSON.stringify(value, inKeyOrder, indent);

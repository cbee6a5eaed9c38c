// JSON data as an expression sees it.
import { isObject } from "../format/json-values.js";
import { Failure } from "./failure.js";

export type CelMap = Map<string, unknown> | Record<string, unknown>;

const isPlain = (value: unknown): value is Record<string, unknown> =>
  isObject(value) && [Object.prototype, null].includes(Object.getPrototypeOf(value));

export const isMap = (value: unknown): value is CelMap => value instanceof Map || isPlain(value);

export const entriesIn = (map: CelMap): [string, unknown][] =>
  map instanceof Map ? [...map] : Object.entries(map);

/** A number as a key is compared as text, as a memory's keys are. */
export function valueIn(map: CelMap, key: unknown): unknown {
  if (typeof key === "object") throw new Failure("a key must be a string or a number", "wrong_type");
  if (map instanceof Map) return map.get(String(key));
  return Object.hasOwn(map, String(key)) ? map[String(key)] : undefined;
}

/** The library tells a value's type by its `constructor`, so an object with such a key must become a `Map`. */
export function toCel(value: unknown, count: () => void): unknown {
  count();
  if (Array.isArray(value)) return value.map((item) => toCel(item ?? null, count));
  if (!isPlain(value)) return value;
  const entries = Object.entries(value).flatMap(([key, each]): [string, unknown][] =>
    each === undefined ? [] : [[key, toCel(each, count)]],
  );
  return Object.hasOwn(value, "constructor") ? new Map(entries) : Object.fromEntries(entries);
}

export function toJson(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(toJson);
  if (isMap(value)) return Object.fromEntries(entriesIn(value).map(([key, each]) => [key, toJson(each)]));
  return value instanceof Date ? value.toISOString() : value;
}

/** CEL's equality, in which 1 and 1.0 are the same at any depth. The library takes `[1]` and `[1.0]` to differ. */
export function areEqual(a: unknown, b: unknown, spend: (cost: number) => void): boolean {
  spend(typeof a === "string" ? 0.25 + a.length / 256 : 0.25);
  if (typeof a === "number" && typeof b === "bigint") return areEqual(b, a, spend);
  if (typeof a === "bigint" && typeof b === "number") return Number.isInteger(b) && a === BigInt(b);
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return a === b;
  if (Array.isArray(a))
    return Array.isArray(b) && a.length === b.length && a.every((item, at) => areEqual(item, b[at], spend));
  if (a instanceof Uint8Array) return b instanceof Uint8Array && areEqual([...a], [...b], spend);
  if (!isMap(a) || !isMap(b)) return a.constructor === b.constructor && a.valueOf() === b.valueOf();
  const [ours, theirs] = [entriesIn(a), entriesIn(b)];
  spend(ours.length + theirs.length);
  return ours.length === theirs.length && ours.every(([key, each]) => areEqual(each, valueIn(b, key), spend));
}

/** What it costs to go through a value once. */
export function weightOf(value: unknown): number {
  if (typeof value === "string" || value instanceof Uint8Array) return value.length / 16;
  if (Array.isArray(value)) return value.length;
  return isMap(value) ? entriesIn(value).length : 0;
}

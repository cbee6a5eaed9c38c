import type { Schema } from "./json-schema.js";

const LONGEST_TEXT = 1000;

const BY_FORMAT = new Map<unknown, string>([
  ["date", "2026-01-15"],
  ["date-time", "2026-01-15T09:30:00Z"],
  ["duration", "PT1H"],
  ["email", "name@example.com"],
  ["hostname", "example.com"],
  ["ipv4", "192.0.2.1"],
  ["ipv6", "2001:db8::1"],
  ["json", "{}"],
  ["time", "09:30:00Z"],
  ["uri", "https://example.com/"],
  ["url", "https://example.com/"],
  ["uuid", "00000000-0000-4000-8000-000000000000"],
]);

/** By the last word of a parameter's name, so that `host_in` and `path_within` have something to read. */
const BY_NAME: readonly (readonly [RegExp, string])[] = [
  [/\b(url|uri|link)s?$/, "https://example.com/"],
  [/\be ?mails?$/, "name@example.com"],
  [/\b(path|dir|directory|folder)s?$/, "/path/to/example"],
  [/\bdates?$/, "2026-01-15"],
];

export function bound(value: unknown, otherwise: number): number {
  return typeof value === "number" ? value : otherwise;
}

export function exampleText(schema: Schema, name: string): string {
  const words = name.replace(/(?<=[a-z])(?=[A-Z])|[_-]/g, " ").toLowerCase();
  const text =
    BY_FORMAT.get(schema.format) ?? BY_NAME.find(([ending]) => ending.test(words))?.[1] ?? "example";
  return text
    .padEnd(Math.min(bound(schema.minLength, 0), LONGEST_TEXT), "x")
    .slice(0, bound(schema.maxLength, LONGEST_TEXT));
}

/** 1, or the allowed number nearest to it. */
export function exampleNumber(schema: Schema, whole: boolean): number {
  const [minimum, maximum] = [bound(schema.minimum, -Infinity), bound(schema.maximum, Infinity)];
  // Older drafts write an exclusive bound as a flag beside the bound.
  const above = bound(schema.exclusiveMinimum, schema.exclusiveMinimum === true ? minimum : -Infinity);
  const below = bound(schema.exclusiveMaximum, schema.exclusiveMaximum === true ? maximum : Infinity);
  const [low, high] = [Math.max(minimum, above), Math.min(maximum, below)];
  const step = bound(schema.multipleOf, 1);

  const first = Math.ceil(Math.min(Math.max(1, low), high) / step) * step;
  const candidates = [first, first + step, first - step, ...(whole ? [] : [(low + high) / 2])];
  const allowed = (value: number): boolean => value >= low && value <= high && value > above && value < below;
  return candidates.find(allowed) ?? 1;
}

import { isObject, type JsonObject, quote, typeName } from "../format/json-values.js";
import { LIMITS } from "../format/limits.js";
import { nearestName } from "../format/nearest-name.js";
import { appendStep } from "../format/paths.js";
import type { Problem } from "../schemas/problem.js";

export type Loaded<Value> = { ok: true; value: Value } | { ok: false; problems: Problem[] };

/** Reads one value. Where it is wrong, it adds to `problems`, and what it returns is never used. */
export type Reader<Value> = (value: unknown, path: string, problems: Problem[]) => Value | undefined;

/** Words from other policy languages, which are too far from ours for a spelling match. */
const SYNONYMS = new Map(
  Object.entries({
    block: "deny forbid reject",
    allow: "permit accept",
    ask: "confirm prompt approve",
    eq: "= == === equal equals is",
    in: "one_of any_of",
    gt: "> greater_than",
    gte: ">= ge",
    lt: "< less_than",
    lte: "<= le",
    matches: "regex regexp pattern",
    contains: "includes",
    op: "operator",
    expr: "expression cel",
    path: "field param",
    effect: "action decision",
    conditions: "when if",
    targets: "tool tools",
    params: "arguments args input parameters tool_input",
    reason: "message description",
  }).flatMap(([ours, theirs]) => theirs.split(" ").map((word) => [word, ours] as const)),
);

export function unknownName(name: string, kind: string, names: readonly string[], path: string): Problem {
  const synonym = SYNONYMS.get(name.toLowerCase());
  const suggestion = synonym && names.includes(synonym) ? synonym : nearestName(name, names);
  const start = `${quote(name)} is not ${kind}.`;
  if (suggestion) return { path, message: `${start} Did you mean "${suggestion}"?`, suggestion };
  return { path, message: `${start} Use one of: ${names.join(", ")}.` };
}

export function refuse(problems: Problem[], path: string, message: string): undefined {
  problems.push({ path, message });
}

export const expected = (wanted: string, value: unknown): string =>
  `Expected ${wanted}, but found ${typeName(value)}.`;

export function load<Value>(reader: Reader<Value>, input: unknown): Loaded<Value> {
  const problems: Problem[] = [];
  const value = reader(input, "", problems);
  if (problems.length > LIMITS.problems) {
    problems.length = LIMITS.problems;
    refuse(problems, "", `There are more than ${LIMITS.problems} problems, so checking stopped.`);
  }
  return problems.length > 0 ? { ok: false, problems } : { ok: true, value: value as Value };
}

function readString(value: unknown, path: string, problems: Problem[], limit: number): string | undefined {
  if (typeof value !== "string") {
    const hint = typeof value === "number" || typeof value === "boolean" ? " Put it in quotes." : "";
    return refuse(problems, path, expected("a string", value) + hint);
  }
  return value.length > limit ? refuse(problems, path, `This is longer than ${limit} characters.`) : value;
}

/** Free text. A key that was left with no value counts as left out. */
export const readText: Reader<string> = (value, path, problems) =>
  value === null ? undefined : readString(value, path, problems, LIMITS.textLength);

export const readName: Reader<string> = (value, path, problems) => {
  const name = readString(value, path, problems, LIMITS.nameLength);
  return name?.trim() === "" ? refuse(problems, path, "This is blank.") : name;
};

export const readFlag: Reader<boolean> = (value, path, problems) =>
  typeof value === "boolean" ? value : refuse(problems, path, expected("true or false", value));

/** One of `words`, in any letter case. `kind` is such as "an effect". */
export function keywordReader<Word extends string>(kind: string, words: readonly Word[]): Reader<Word> {
  return (value, path, problems) => {
    if (typeof value !== "string")
      return refuse(problems, path, expected(`one of ${words.join(", ")}`, value));
    const lowered = value.toLowerCase();
    const word = words.find((candidate) => candidate.toLowerCase() === lowered);
    if (word === undefined) problems.push(unknownName(value, kind, words, path));
    return word;
  };
}

/** `whenEmpty` is the problem with an empty list, where it is one. */
export function listReader<Item>(
  readItem: Reader<Item>,
  { limit = LIMITS.listEntries, whenEmpty }: { limit?: number; whenEmpty?: string } = {},
): Reader<Item[]> {
  return (value, path, problems) => {
    if (!Array.isArray(value)) return refuse(problems, path, expected("a list", value));
    if (value.length > limit) return refuse(problems, path, `The list has more than ${limit} entries.`);
    if (value.length === 0 && whenEmpty) return refuse(problems, path, whenEmpty);
    return Array.from(value, (item, index) =>
      problems.length > LIMITS.problems ? undefined : readItem(item, `${path}[${index}]`, problems),
    ) as Item[];
  };
}

export interface ObjectShape<Shape> {
  /** Such as "a rule". */
  kind: string;
  fields: { [Key in keyof Shape]-?: Reader<Shape[Key]> };
  required?: readonly (keyof Shape & string)[];
  /** Checks the fields against each other. `read` lacks those that were wrong; `given` is the input. */
  check?: (read: Partial<Shape>, given: JsonObject, path: string, problems: Problem[]) => void;
}

/** Copies an object's known keys, in the order given, and reports the rest. */
export function objectReader<Shape>({
  kind,
  fields,
  required = [],
  check,
}: ObjectShape<Shape>): Reader<Shape> {
  const readers = new Map(Object.entries<Reader<unknown>>(fields));
  const keys = [...readers.keys()];
  return (given, path, problems) => {
    if (!isObject(given)) return refuse(problems, path, expected(`${kind}, as an object`, given));
    const read: JsonObject = {};
    const misspelt: (string | undefined)[] = [];
    for (const key of Object.keys(given)) {
      if (problems.length > LIMITS.problems) return undefined;
      if (given[key] === undefined) continue;
      const reader = readers.get(key);
      if (reader) {
        const value = reader(given[key], path === "" ? key : `${path}.${key}`, problems);
        if (value !== undefined) read[key] = value;
      } else {
        const problem = unknownName(key, `a key of ${kind}`, keys, appendStep(path, key));
        problems.push(problem);
        misspelt.push(problem.suggestion);
      }
    }
    for (const key of required) {
      const isGiven = Object.hasOwn(given, key) && given[key] !== undefined;
      if (!isGiven && !misspelt.includes(key))
        refuse(problems, appendStep(path, key), `"${key}" is missing: ${kind} needs it.`);
    }
    // A misspelt key would be reported a second time, as a missing one.
    if (!misspelt.some((key) => key !== undefined && given[key] === undefined))
      check?.(read as Partial<Shape>, given, path, problems);
    return read as Shape;
  };
}

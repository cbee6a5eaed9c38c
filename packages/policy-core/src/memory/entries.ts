// What a call puts into memory: into counts and sums when it may run, and into the others when it has succeeded.
import { NoItems, readValue, readValues, UnreadableList, WrongShape } from "../conditions/read-path.js";
import type { Work } from "../conditions/work.js";
import { isObject } from "../format/json-values.js";
import type { ToolCall } from "../schemas/call.js";
import { millionthsOf, ONE } from "./amounts.js";
import { keyOf, type Memory, type MemoryPath } from "./definition.js";
import type { CallMark, Change, Counted, Place } from "./store.js";

const MAX_KEY_CHARACTERS = 4096;
const MAX_VALUE_CHARACTERS = 1024 * 1024;

export interface Entry {
  readonly place: Place & { readonly memory: Memory };
  /** Present for a count or a sum. */
  readonly counted?: Counted;
}

interface Roots {
  readonly params: unknown;
  readonly result?: unknown;
}

function valueAt({ root, segments }: MemoryPath, roots: Roots): unknown {
  const value = readValue(roots[root], segments[0]);
  return value instanceof WrongShape ? undefined : (value ?? undefined);
}

function keyIn({ by }: Memory, roots: Roots): string | null {
  const key = by ? keyOf(valueAt(by, roots)) : "";
  return key !== null && key.length <= MAX_KEY_CHARACTERS ? key : null;
}

/** A call's entry in a memory, which it makes once however many of its readings match. */
export function entryOf(
  place: Entry["place"],
  call: ToolCall,
  { readings, work }: { readings: readonly ToolCall[]; work: Work },
): Entry | undefined {
  const { memory } = place;
  const matches = readings.map((reading) => memory.takes(reading, work));
  const isSure = matches.includes(true);
  if (memory.holds === "values") return isSure ? { place } : undefined;
  if (!isSure && !matches.includes(undefined)) return undefined;
  const [amount] = memory.paths;
  const millionths = amount ? millionthsOf(valueAt(amount, call)) : ONE;
  return { place, counted: { key: keyIn(memory, call), millionths: isSure ? millionths : null } };
}

/** What a tool said, out of MCP's envelope and out of JSON text. */
export function unwrapResult(result: unknown): unknown {
  if (
    isObject(result) &&
    Array.isArray(result.content) &&
    result.content.every((part) => isObject(part) && "type" in part)
  ) {
    if (result.structuredContent != null) return result.structuredContent;
    return unwrapResult(
      result.content.flatMap(({ text }) => (typeof text === "string" ? text : [])).join("\n"),
    );
  }
  if (typeof result !== "string" || !/^\s*[[{]/.test(result)) return result;
  try {
    return JSON.parse(result);
  } catch {
    return result;
  }
}

/** A copy as JSON data, since the tool or the agent may change its own. Undefined if it cannot be kept. */
function copyOf(value: unknown): { value: unknown; size: number } {
  try {
    const text = JSON.stringify(value);
    if (text.length <= MAX_VALUE_CHARACTERS) return { value: JSON.parse(text), size: text.length };
  } catch {}
  return { value: undefined, size: 0 };
}

/** The strings and numbers in a value, at any depth. */
function textsIn(value: unknown): Set<string> {
  const texts = new Set<string>();
  // A set is walked in the order that it grows, and takes an object that holds itself once.
  const values = new Set([value]);
  for (const each of values) {
    if (typeof each === "object" && each !== null) for (const inner of Object.values(each)) values.add(inner);
    const text = keyOf(each);
    if (text) texts.add(text);
  }
  return texts;
}

export const collected = (place: Place, call: CallMark, texts: Iterable<string>): Change[] =>
  Array.from(texts, (key) => ({ kind: "set", place, call, key, value: null, size: key.length }));

export function newest(place: Place, call: CallMark, key: string, value: unknown): Change {
  if (value === undefined) return { kind: "clear", place, key };
  const copy = copyOf(value);
  return { kind: "set", place, call, key, value: copy.value, size: key.length + copy.size };
}

export const isCounted = (entry: Entry): entry is Required<Entry> => entry.counted !== undefined;

/** For a call that may run. */
export const countChanges = (entries: readonly Entry[], call: CallMark): Change[] =>
  entries
    .filter(isCounted)
    .map(({ place, counted: { key, millionths } }) => ({ kind: "add", place, call, key, millionths }));

/** For a call that was counted and did not run. */
export const uncountChanges = (entries: readonly Entry[], id: string): Change[] =>
  entries.filter(isCounted).map(({ place }) => ({ kind: "remove", place, id }));

/** For a call that has succeeded. */
export function resultChanges(
  entries: readonly Entry[],
  call: CallMark,
  { params, result }: Roots,
): Change[] {
  const places = entries.flatMap(({ place, counted }) => (counted ? [] : place));
  const roots = { params, result: places.length > 0 ? unwrapResult(result) : undefined };
  return places.flatMap((place) => {
    const { memory } = place;
    if (memory.kind === "collect")
      return collected(place, call, textsIn(memory.paths.map((path) => collectedAt(path, roots))));
    const key = keyIn(memory, roots);
    return key === null ? [] : newest(place, call, key, valueAt(memory.paths[0] as MemoryPath, roots));
  });
}

/** Only what the path leads to. Something else in a list's place, such as an error's text, is not collected. */
function collectedAt({ root, segments }: MemoryPath, roots: Roots): unknown[] {
  return readValues(roots[root], segments).filter(
    (value) => !(value instanceof WrongShape || value instanceof UnreadableList || value instanceof NoItems),
  );
}

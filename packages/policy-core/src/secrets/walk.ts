import { EACH, type PathStep } from "../format/paths.js";
import { editJsonText, parseJsonText } from "./json-text.js";
import type { Search } from "./kinds.js";
import { isCursorOrId, isDescriptive } from "./names.js";
import {
  columnLabels,
  inArguments,
  isEnvelopeKey,
  isSecretValue,
  type Label,
  labelBefore,
  labelBeside,
  labelOf,
  VALUE_KEY,
} from "./shapes.js";
import { findWithAll, NO_SPANS, replaceSpans, type Span, type TextFinder } from "./spans.js";

/** What lies deeper is replaced unread. */
const DEEPEST = 200;
/** Each path repeats the keys above it, so their list could be far larger than the value itself. */
const MOST_PATH_CHARACTERS = 100_000;

export type Paths = readonly (readonly PathStep[])[];
type JsonObject = Record<string, unknown>;

export interface WalkOptions {
  readonly search: Search;
  readonly finders: readonly TextFinder[];
  readonly replacement: string;
  readonly repeatsOfPaths: boolean;
  /** Gains each text that is taken out. */
  readonly removed: Set<string>;
  /** What the search finds in a text. */
  readonly searchText: TextFinder;
}

const NO_PATHS: Paths = [];

/** A copy of `root` with what is found replaced. Whatever holds nothing is given back itself, not copied. */
export function walk(
  root: unknown,
  listed: Paths,
  options: WalkOptions,
): { value: unknown; changed: PathStep[][] } {
  const { search, finders, replacement, removed, searchText } = options;
  const keys = new Map<string, { shown: string; label?: Label; holdsValue: boolean }>();
  const renamed = new Map<object, Map<string, string>>();
  const path: (string | number)[] = [];
  const changed: PathStep[][] = [];
  let room = MOST_PATH_CHARACTERS;
  /** Within JSON text, the path that changes is that of the text. */
  let textDepth = 0;

  function noteChange(): void {
    if (textDepth > 0) return;
    if (room >= 0) for (const step of path) room -= String(step).length + 1;
    if (room >= 0) changed.push([...path]);
    else if (changed.at(-1)?.length !== 1 || changed.at(-1)?.[0] !== path[0]) {
      // With no room left, the outermost key stands for all that is under it.
      while (changed.length > 0 && changed.at(-1)?.[0] === path[0]) changed.pop();
      changed.push(path.slice(0, 1));
    }
  }

  function remember(value: unknown, isListed: boolean, depth = 0): void {
    if (typeof value === "string") remember(parseJsonText(value), isListed, depth + 1);
    if (typeof value === "string" || typeof value === "number") removed.add(String(value));
    else if (typeof value === "object" && value !== null && depth < DEEPEST)
      for (const [key, child] of Object.entries(value))
        if (isListed || !isDescriptive(key)) remember(child, isListed, depth + 1);
  }

  function takeWhole(value: unknown, isListed = false): string {
    if (value === replacement) return replacement;
    if (!isListed || options.repeatsOfPaths) remember(value, isListed);
    noteChange();
    return replacement;
  }

  function takeSpans(text: string, spans: readonly Span[]): string {
    for (const { start, end } of spans) removed.add(text.slice(start, end));
    return replaceSpans(text, spans, replacement);
  }

  function visitText(text: string, extra?: Span): string {
    let spans = searchText(text);
    if (spans.length > 0 && /^(?:eyJ[\w.-]+|\d+)$/.test(text) && isCursorOrId(String(path.at(-1))))
      spans = NO_SPANS;
    const further = findWithAll(finders, text);
    if (further.length > 0 || extra) spans = spans.concat(further, extra ?? []);
    const shown = spans.length === 0 ? text : takeSpans(text, spans);
    if (shown !== text) noteChange();
    return shown;
  }

  function readKey(key: string): { shown: string; label?: Label; holdsValue: boolean } {
    // A password such as "user" must not rename every key that is called so.
    const spans = findWithAll(/^[a-z_]{1,20}$/.test(key) ? [] : [...search.forms, ...finders], key);
    const read = {
      shown: spans.length > 0 ? takeSpans(key, spans) : key,
      label: labelOf(key),
      holdsValue: VALUE_KEY.test(key),
    };
    if (keys.size < 10_000) keys.set(key, read);
    return read;
  }

  const isSecret = (label: Label | undefined, value: unknown): boolean =>
    label !== undefined && search.meanings.has(label.meaning) && isSecretValue(label, value);

  /** `paths` holds what is left of each listed path. They start at the top: the root, or what an envelope wraps. */
  function visit(value: unknown, paths: Paths, isTop: boolean, parent?: JsonObject): unknown {
    if (value === null || value === undefined) return value;
    if (path.length + textDepth > DEEPEST) return takeWhole(value);
    const json = typeof value === "string" ? parseJsonText(value) : undefined;
    // A path that meets another shape than it expects masks all that is there.
    if (!isTop && paths.length > 0 && paths.some(([step]) => !canStepInto(json ?? value, step)))
      return takeWhole(value, true);

    if (json) {
      textDepth++;
      const shown = visit(json, paths, isTop);
      textDepth--;
      if (shown === json) return value;
      noteChange();
      return editJsonText(value as string, json, shown, renamed);
    }
    if (typeof value === "string") return visitText(value);
    if (typeof value === "number") {
      if (Math.abs(value) < (finders.length > 0 ? 1000 : 1e12)) return value;
      return visitText(String(value)) === String(value) ? value : replacement;
    }
    if (Array.isArray(value)) return visitList(value, paths, isTop, parent);
    return typeof value === "object" ? visitObject(value as JsonObject, paths, isTop) : value;
  }

  function visitList(
    list: unknown[],
    paths: Paths,
    isTop: boolean,
    parent?: JsonObject,
    labels?: (Label | undefined)[],
  ): unknown[] {
    const isInList = typeof path.at(-1) === "number";
    const columns = columnLabels(parent, list);
    const flagged = search.meanings.has("password")
      ? inArguments(list, parent?.command ?? parent?.cmd)
      : undefined;
    let copy: unknown[] | undefined;
    for (let index = 0; index < list.length; index++) {
      const item = list[index];
      const rest = below(paths, index, isTop);
      const label = labels?.[index] ?? labelBefore(list, index, isInList);
      const span = flagged?.get(index);
      path.push(index);
      let shown: unknown;
      if (label?.name !== item && isSecret(label, item)) shown = takeWhole(item);
      else if (span && rest.length === 0) shown = visitText(String(item), span);
      else if (columns && Array.isArray(item) && (isTop || rest.length === 0))
        shown = visitList(item, rest, isTop, undefined, columns);
      else shown = visit(item, rest, isTop && !paths.some(([step]) => step === EACH || step === index));
      path.pop();
      if (Object.is(shown, item)) continue;
      copy ??= [...list];
      copy[index] = shown;
    }
    return copy ?? list;
  }

  function visitObject(object: JsonObject, paths: Paths, isTop: boolean): JsonObject {
    let copy: JsonObject | undefined;
    let newKeys: Map<string, string> | undefined;
    for (const key of Object.keys(object)) {
      const child = object[key];
      const { shown: shownKey, label, holdsValue } = keys.get(key) ?? readKey(key);
      const rest = below(paths, key, false);
      const isEnvelope = isTop && paths.length > 0 && rest.length === 0 && isEnvelopeKey(object, key);
      if (shownKey !== key) {
        newKeys ??= new Map();
        newKeys.set(key, newKeys.size === 0 ? shownKey : `${shownKey} ${newKeys.size + 1}`);
      }
      path.push(newKeys?.get(key) ?? key);
      const shown = isSecret(holdsValue ? labelBeside(object, key) : label, child)
        ? takeWhole(child)
        : visit(child, isEnvelope ? paths : rest, isEnvelope, object);
      if (shownKey !== key && shown === child) noteChange();
      path.pop();
      if (Object.is(shown, child)) continue;
      copy ??= { ...object };
      copy[key] = shown;
    }
    if (!newKeys) return copy ?? object;
    const rekeyed = Object.fromEntries(
      Object.entries(copy ?? object).map(([key, child]) => [newKeys.get(key) ?? key, child]),
    );
    renamed.set(rekeyed, newKeys);
    return rekeyed;
  }

  return { value: visit(root, listed, true), changed };
}

/** In a list at the top, a path that starts with a key applies to each item. */
function below(paths: Paths, key: string | number, isTopList: boolean): Paths {
  let rest = NO_PATHS;
  for (const steps of paths) {
    const [step] = steps;
    if (step === key || (step === EACH && typeof key === "number")) rest = [...rest, steps.slice(1)];
    else if (isTopList && typeof step === "string") rest = [...rest, steps];
  }
  return rest;
}

function canStepInto(value: unknown, step: PathStep | undefined): boolean {
  if (step === undefined || typeof value !== "object") return false;
  return Array.isArray(value) === (typeof step !== "string");
}

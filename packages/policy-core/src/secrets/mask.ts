import type { PathStep } from "../format/paths.js";
import { DEFAULT_KINDS, type Kind, searchFor } from "./kinds.js";
import { fingerprintsOf, repeatFinder } from "./repeats.js";
import { findWithAll, NO_SPANS, type Span, type TextFinder } from "./spans.js";
import { type Paths, walk } from "./walk.js";

export const MASK = "[masked]";

export interface MaskOptions {
  /** Secrets and card numbers by default. */
  readonly find?: readonly Kind[];
  /** Further finders, tried on every text. */
  readonly finders?: readonly TextFinder[];
  readonly replacement?: string;
  /** Whether a value at a listed path also goes wherever else it stands. By default it does. */
  readonly repeatsOfPaths?: boolean;
}

export interface Part<Value = unknown> {
  readonly value: Value;
  /** Paths whose whole values go too. They reach into JSON text and through an MCP result's envelope. */
  readonly paths?: Paths;
}

export interface Masked<Value = unknown> {
  /** The very same value, if nothing was found in it. */
  readonly value: Value;
  /** Where it differs, even in part. The empty path is the value itself. */
  readonly changed: readonly (readonly PathStep[])[];
}

const DEFAULT_SEARCH = searchFor(DEFAULT_KINDS);
const ABSENT: Masked = { value: undefined, changed: [] };
const same = (text: string): string => text;

/** Masks the parts of one record: what is found in any part is replaced in all. Never store `removed`. */
export function maskTogether<const Parts extends readonly Part[]>(
  parts: Parts,
  { find, finders = [], replacement = MASK, repeatsOfPaths = true }: MaskOptions = {},
): { parts: { [Index in keyof Parts]: Masked<Parts[Index]["value"]> }; removed: ReadonlySet<string> } {
  const search = find ? searchFor(find) : DEFAULT_SEARCH;
  const removed = new Set<string>();
  const found = new Map<string, readonly Span[]>();
  const searchAndKeep: TextFinder = (text) => {
    const spans = findWithAll(search.forms, text);
    if (spans.length > 0) found.set(text, spans);
    return spans;
  };
  const maskAll = (searchText: TextFinder, finders: readonly TextFinder[]): Masked[] =>
    parts.map(({ value, paths = [] }) =>
      value === undefined
        ? ABSENT
        : walk(value, paths, { search, finders, replacement, repeatsOfPaths, removed, searchText }),
    );

  let masked = maskAll(searchAndKeep, finders);
  const fingerprints = fingerprintsOf(removed, same);
  // The walk for repeats meets the same texts, so it need not search them again.
  if (fingerprints.length > 0)
    masked = maskAll((text) => found.get(text) ?? NO_SPANS, [...finders, repeatFinder(fingerprints, same)]);
  return { parts: masked as never, removed };
}

/**
 * Replaces the secrets in a text or in JSON data, and nothing else. A number or an object that is a secret
 * becomes text.
 *
 * @example mask({ url: "postgres://app:hunter2@db" }) // { value: { url: "postgres://app:[masked]@db" }, changed: [["url"]] }
 */
export function mask<Value>(value: Value, options: MaskOptions & Pick<Part, "paths"> = {}): Masked<Value> {
  return maskTogether([{ value, paths: options.paths }], options).parts[0];
}

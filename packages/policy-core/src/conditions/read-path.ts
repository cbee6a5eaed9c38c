import { isObject, typeName } from "../format/json-values.js";
import { EACH, type PathStep, stepsOf } from "../format/paths.js";
import type { Unknown } from "./result.js";

/** A path ran into a value that it cannot step into, such as a key of a string. */
export class WrongShape implements Unknown {
  readonly cause = "wrong_type";
  readonly detail: string;

  constructor(
    readonly value: unknown,
    wanted: "an object" | "a list",
  ) {
    this.detail = `runs into ${typeName(value)} where it needs ${wanted}`;
  }
}

/** A list that cannot be read, and so may hold any number of values. */
export class UnreadableList {
  constructor(readonly shape: WrongShape) {}
}

/** A list that is empty, null or absent. */
export class NoItems {
  constructor(readonly list: unknown) {}
}

/** The steps between one `[*]` and the next. */
export type Segment = readonly (string | number)[];

export function segmentsOf(steps: readonly PathStep[]): [Segment, ...Segment[]] {
  let current: (string | number)[] = [];
  const segments: [Segment, ...Segment[]] = [current];
  for (const step of steps) {
    if (step !== EACH) current.push(step);
    else {
      current = [];
      segments.push(current);
    }
  }
  return segments;
}

/** The value at the end of the steps, undefined if there is none, or a `WrongShape`. Own properties only. */
export function readValue(root: unknown, segment: Segment): unknown {
  let value = root;
  for (const step of segment) {
    if (value === undefined || value === null) return undefined;
    if (typeof step === "number") {
      if (!Array.isArray(value)) return new WrongShape(value, "a list");
      value = value[step];
    } else {
      if (!isObject(value)) return new WrongShape(value, "an object");
      value = Object.hasOwn(value, step) ? value[step] : undefined;
    }
  }
  return value;
}

/**
 * What `readValue` gives for each item of each `[*]`, with an `UnreadableList` or `NoItems` for such a list.
 * It stops once it has more than `most`.
 */
export function readValues(
  root: unknown,
  segments: readonly Segment[],
  most = Number.POSITIVE_INFINITY,
  depth = 0,
  values: unknown[] = [],
): unknown[] {
  const value = readValue(root, segments[depth] as Segment);
  if (depth === segments.length - 1) values.push(value);
  else if (value instanceof WrongShape) values.push(new UnreadableList(value));
  else if (value === undefined || value === null) values.push(new NoItems(value));
  else if (!Array.isArray(value)) values.push(new UnreadableList(new WrongShape(value, "a list")));
  else if (value.length === 0) values.push(new NoItems(value));
  else
    for (let index = 0; index < value.length && values.length <= most; index++)
      readValues(value[index], segments, most, depth + 1, values);
  return values;
}

/** What a path finds, as plain data for a trace. With `[*]` it is a list, or whatever stands in the list's place. */
export function foundAt(root: unknown, segments: readonly Segment[]): unknown {
  const first = readValue(root, segments[0] as Segment);
  if (first instanceof WrongShape) return undefined;
  if (segments.length === 1 || !Array.isArray(first)) return first;
  return readValues(root, segments).flatMap((value) => {
    if (value instanceof UnreadableList) return [value.shape.value];
    return value instanceof NoItems || value instanceof WrongShape || value === undefined ? [] : [value];
  });
}

/** What a trace shows as found at this path. */
export const valueAt = (root: unknown, path: string): unknown => foundAt(root, segmentsOf(stepsOf(path)));

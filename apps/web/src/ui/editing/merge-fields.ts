import { sameValue } from "../same-value.js";

export type Field<Values> = keyof Values & string;

export interface Merge<Values> {
  /** What is saved now, with the person's changes on top. */
  readonly values: Values;
  /** The base to go on from: what is saved now, except where a conflict is open. */
  readonly base: Values;
  /** Where `values` differs from what is saved. */
  readonly changed: readonly Field<Values>[];
  /** Changed by both, in different ways. */
  readonly conflicts: readonly Field<Values>[];
  /** Changed only by someone else. */
  readonly takenIn: readonly Field<Values>[];
}

/** Merges field by field. Two edits of one field are never blended, since that would make what nobody wrote. */
export function mergeFields<Values extends object>(
  versions: Record<"base" | "mine" | "theirs", Values>,
  comparable: (values: Values) => Partial<Record<keyof Values, unknown>>,
): Merge<Values> {
  const [base, mine, theirs] = [
    comparable(versions.base),
    comparable(versions.mine),
    comparable(versions.theirs),
  ];
  const fields = Object.keys({ ...versions.base, ...versions.mine, ...versions.theirs }) as Field<Values>[];
  const differing = fields.filter((field) => !sameValue(mine[field], theirs[field]));
  const takenIn = differing.filter((field) => sameValue(mine[field], base[field]));
  const changed = differing.filter((field) => !takenIn.includes(field));
  const conflicts = changed.filter((field) => !sameValue(theirs[field], base[field]));
  return {
    values: { ...versions.mine, ...pick(versions.theirs, takenIn) },
    base: { ...versions.theirs, ...pick(versions.base, conflicts) },
    changed,
    conflicts,
    takenIn,
  };
}

export function pick<Values>(values: Values, fields: readonly Field<Values>[]): Partial<Values> {
  return Object.fromEntries(fields.map((field) => [field, values[field]])) as Partial<Values>;
}

import { type ComparingCondition, describeOperator, type Operator } from "@rulebench/policy-core";
import { parseNumber } from "../ui/index.js";
import { ATTRIBUTE_PREFIX, type OperandKind, tidy } from "./operators.js";

type Entry = string | number | boolean;

const TYPED_KEYS = ["value", "value_from", "match", "required", "ignore_case"] as const;

/** What was typed and the present choice cannot use as it stands. It comes back with a choice that can. */
export type SetAside = Pick<ComparingCondition, (typeof TYPED_KEYS)[number]>;

export interface Switched {
  condition: ComparingCondition;
  setAside: SetAside;
  /** The values that the condition no longer has in any form. */
  leftOut: Entry[];
}

function convert(entry: Entry, kind: OperandKind | undefined): Entry | undefined {
  if (typeof entry === "boolean") return kind === "boolean" ? entry : undefined;
  if (kind === "number") return parseNumber(String(entry));
  return kind === "text" ? String(entry) : undefined;
}

function sourceFor(kind: OperandKind | undefined, typed: string | undefined): string | undefined {
  if (kind === "user_id") return "user.id";
  if (kind !== "attribute") return undefined;
  return typed?.startsWith(ATTRIBUTE_PREFIX) ? typed : ATTRIBUTE_PREFIX;
}

/** The condition with another operator or kind of operand, keeping all that was typed where it can be used. */
export function switchOperator(
  typed: ComparingCondition,
  { op, kind }: { op: Operator; kind: OperandKind | undefined },
): Switched {
  const { takesList } = describeOperator(op);
  const entries: Entry[] = [typed.value ?? []].flat();
  const usable = entries.filter((entry) => convert(entry, kind) !== undefined);
  const kept = takesList ? usable : usable.slice(0, 1);
  const values = kept.map((entry) => convert(entry, kind));
  const list = values.length > 0 ? values : undefined;
  const value = takesList ? list : (values[0] ?? (kind === "boolean" ? true : undefined));

  const condition = tidy({
    ...typed,
    op,
    value: value as ComparingCondition["value"],
    value_from: sourceFor(kind, typed.value_from),
  });
  const changed = TYPED_KEYS.filter((key) => typed[key] !== undefined && typed[key] !== condition[key]);
  return {
    condition,
    setAside: Object.fromEntries(changed.map((key) => [key, typed[key]])),
    leftOut: entries.filter((entry) => typeof entry !== "boolean" && !kept.includes(entry)),
  };
}

import {
  type ComparingCondition,
  describeOperator,
  EACH,
  type Operator,
  parsePath,
} from "@rulebench/policy-core";

/** Where a condition's operand comes from and, if it is typed in, its type. */
export type OperandKind = "text" | "number" | "boolean" | "user_id" | "attribute";

export const ATTRIBUTE_PREFIX = "user.attributes.";

export function kindOfType(type: string | undefined): OperandKind {
  if (type === "number" || type === "integer") return "number";
  return type === "boolean" ? "boolean" : "text";
}

/** The first is the usual one. None when the operator takes no operand. */
export function operandKindsOf(op: Operator): OperandKind[] {
  const { types, takesUserId } = describeOperator(op);
  if (types.length === 0) return [];
  return [...types.map(kindOfType), ...(takesUserId ? (["user_id"] as const) : []), "attribute"];
}

export function operandKindOf({ op, value, value_from }: ComparingCondition): OperandKind | undefined {
  if (value_from !== undefined) return value_from === "user.id" ? "user_id" : "attribute";
  const sample = Array.isArray(value) ? value[0] : value;
  return sample === undefined ? operandKindsOf(op)[0] : kindOfType(typeof sample);
}

export function countsValues({ path, op, files }: ComparingCondition): boolean {
  if (files || describeOperator(op).counts) return true;
  const parsed = parsePath(path ?? "");
  // While a path is being typed it may not parse, and the choice made so far should stay.
  return parsed.ok ? parsed.steps.includes(EACH) : !!path?.includes("[*]");
}

export function canIgnoreCase(condition: ComparingCondition): boolean {
  const kind = operandKindOf(condition);
  return describeOperator(condition.op).canIgnoreCase && kind !== "number" && kind !== "boolean";
}

/** Drops what is blank, switched off, or has no meaning with the present operator and path. */
export function tidy(condition: ComparingCondition): ComparingCondition {
  const { path, op, value, value_from, not, match, required, ignore_case, ...rest } = condition;
  return {
    ...rest,
    ...(path && { path }),
    op,
    ...(value !== undefined && { value }),
    ...(value_from !== undefined && { value_from }),
    ...(not && { not }),
    ...(match && countsValues(condition) && { match }),
    ...(required && describeOperator(op).takesRequired && { required }),
    ...(ignore_case && canIgnoreCase(condition) && { ignore_case }),
  };
}

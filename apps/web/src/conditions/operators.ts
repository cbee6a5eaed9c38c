import { type Condition, EACH, type Operator, parsePath } from "@rulebench/policy-core";

/** Where a condition's operand comes from and, if it is typed in, its type. */
export type OperandKind = "text" | "number" | "boolean" | "user_id" | "attribute";

export interface OperatorForm {
  readonly label: string;
  readonly group: "Any value" | "Numbers" | "Text" | "Paths, URLs and commands";
  /** The first is the usual one. None when the operator takes no operand. */
  readonly kinds: readonly OperandKind[];
  readonly list?: true;
  readonly canIgnoreCase?: true;
  readonly placeholder?: string;
  readonly hint?: string;
}

const NUMBERS = { group: "Numbers", kinds: ["number", "attribute"] } as const;
const TEXT = { group: "Text", kinds: ["text", "user_id", "attribute"], canIgnoreCase: true } as const;
const PARSED = { group: "Paths, URLs and commands", kinds: ["text", "attribute"], list: true } as const;

export const OPERATOR_FORMS: Readonly<Record<Operator, OperatorForm>> = {
  eq: {
    ...TEXT,
    label: "is",
    group: "Any value",
    kinds: ["text", "number", "boolean", "user_id", "attribute"],
  },
  in: {
    ...TEXT,
    label: "is one of",
    group: "Any value",
    kinds: ["text", "number", "boolean", "attribute"],
    list: true,
  },
  exists: { label: "is present", group: "Any value", kinds: [] },
  gt: { ...NUMBERS, label: "is over" },
  gte: { ...NUMBERS, label: "is at least" },
  lt: { ...NUMBERS, label: "is under" },
  lte: { ...NUMBERS, label: "is at most" },
  contains: { ...TEXT, label: "contains" },
  starts_with: { ...TEXT, label: "starts with" },
  ends_with: { ...TEXT, label: "ends with" },
  glob: {
    ...TEXT,
    label: "fits the wildcard",
    placeholder: "*@example.com",
    hint: "The whole text must fit. * stands for any characters.",
  },
  matches: {
    ...TEXT,
    label: "matches the pattern",
    placeholder: "^INV-\\d+$",
    hint: "An RE2 regular expression, searched for anywhere in the text.",
  },
  path_within: {
    ...PARSED,
    label: "is a path within",
    placeholder: "/srv/project",
    hint: "Absolute folders. The call's . and .. are resolved; links are not followed.",
  },
  host_in: {
    ...PARSED,
    label: "is a URL on",
    placeholder: "*.example.com",
    hint: "Hosts. *.example.com is any subdomain.",
  },
  command: {
    ...PARSED,
    label: "runs the command",
    placeholder: "git status",
    hint: "The first words of a command. Each command in the shell line is checked.",
  },
};

export function operandKindOf({ op, value, value_from }: Condition): OperandKind | undefined {
  if (value_from !== undefined) return value_from === "user.id" ? "user_id" : "attribute";
  const sample = Array.isArray(value) ? value[0] : value;
  return sample === undefined ? OPERATOR_FORMS[op].kinds[0] : kindOfType(typeof sample);
}

export function kindOfType(type: string | undefined): OperandKind {
  if (type === "number" || type === "integer") return "number";
  return type === "boolean" ? "boolean" : "text";
}

export const ATTRIBUTE_PREFIX = "user.attributes.";

/** The condition with a blank operand of this kind. */
export function withOperandKind(condition: Condition, kind: OperandKind | undefined): Condition {
  const { value: _value, value_from: _from, ...rest } = condition;
  if (kind === "user_id") return { ...rest, value_from: "user.id" };
  if (kind === "attribute") return { ...rest, value_from: ATTRIBUTE_PREFIX };
  return kind === "boolean" && !OPERATOR_FORMS[rest.op].list ? { ...rest, value: true } : rest;
}

/** Keeps what was typed where the new operator can use it. */
export function withOperator(condition: Condition, op: Operator, kind: OperandKind | undefined): Condition {
  const next = { ...condition, op };
  if (kind !== operandKindOf(condition) || kind === undefined) return withOperandKind(next, kind);
  if (next.value === undefined) return next;
  const values = [next.value].flat();
  return { ...next, value: (OPERATOR_FORMS[op].list ? values : values[0]) as Condition["value"] };
}

export function countsValues({ path, op }: Condition): boolean {
  const parsed = parsePath(path ?? "");
  // While a path is being typed it may not parse, and the choice made so far should stay.
  return op === "command" || (parsed.ok ? parsed.steps.includes(EACH) : !!path?.includes("[*]"));
}

export function canIgnoreCase(condition: Condition): boolean {
  const kind = operandKindOf(condition);
  return !!OPERATOR_FORMS[condition.op].canIgnoreCase && kind !== "number" && kind !== "boolean";
}

/** Drops what is blank, switched off, or has no meaning with the present operator and path. */
export function tidy(condition: Condition): Condition {
  const { classifier, path, op, value, value_from, not, match, required, ignore_case } = condition;
  return {
    ...(classifier && { classifier }),
    ...(path && { path }),
    op,
    ...(value !== undefined && { value }),
    ...(value_from !== undefined && { value_from }),
    ...(not && { not }),
    ...(match && countsValues(condition) && { match }),
    ...(required && op !== "exists" && { required }),
    ...(ignore_case && canIgnoreCase(condition) && { ignore_case }),
  };
}

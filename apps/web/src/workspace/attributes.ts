import type { Member } from "../api/index.js";
import { parseJson, parseNumber } from "../ui/index.js";

type Attributes = Member["attributes"];
type Value = Attributes[string];

export const ATTRIBUTE_TYPES = [
  { value: "text", label: "Text" },
  { value: "number", label: "Number" },
  { value: "boolean", label: "True or false" },
  { value: "texts", label: "List of text" },
  { value: "list", label: "List, as JSON" },
] as const;

/** An attribute as it is being typed. Its type is chosen, never guessed: rules convert nothing. */
export interface AttributeRow {
  readonly name: string;
  readonly type: (typeof ATTRIBUTE_TYPES)[number]["value"];
  readonly text: string;
  readonly texts: string[];
}

export const BLANK_ATTRIBUTE: AttributeRow = { name: "", type: "text", text: "", texts: [] };

export function rowsOfAttributes(attributes: Attributes): AttributeRow[] {
  return Object.entries(attributes).map(([name, value]): AttributeRow => {
    const row = { ...BLANK_ATTRIBUTE, name };
    if (typeof value === "string") return { ...row, text: value };
    if (!Array.isArray(value))
      return { ...row, type: typeof value as "number" | "boolean", text: String(value) };
    if (value.every((item) => typeof item === "string")) return { ...row, type: "texts", texts: value };
    return { ...row, type: "list", text: JSON.stringify(value) };
  });
}

/** Undefined while what was typed is not of the row's type. */
export function valueOfRow({ type, text, texts }: AttributeRow): Value | undefined {
  switch (type) {
    case "text":
      return text;
    case "number":
      return parseNumber(text);
    case "boolean":
      return text === "true";
    case "texts":
      return texts;
    case "list": {
      const parsed = parseJson(text);
      return parsed.ok && Array.isArray(parsed.value) ? parsed.value : undefined;
    }
  }
}

export function nameFault({ name }: AttributeRow, rows: readonly AttributeRow[]): string | undefined {
  if (name.trim() === "") return "Enter a name.";
  return rows.filter((other) => other.name.trim() === name.trim()).length > 1
    ? "This name is used twice."
    : undefined;
}

/** Undefined while any row has a fault. */
export function attributesOfRows(rows: readonly AttributeRow[]): Attributes | undefined {
  if (rows.some((row) => nameFault(row, rows) || valueOfRow(row) === undefined)) return undefined;
  return Object.fromEntries(rows.map((row) => [row.name.trim(), valueOfRow(row) as Value]));
}

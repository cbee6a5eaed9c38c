import type { Static, TSchema } from "@sinclair/typebox";
import { Value } from "@sinclair/typebox/value";
import { spellKeywords } from "../rules/keywords.js";

export type Reading<T> = { value: T } | { problem: string };

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** From the first fence to the last, since the answer's own strings may hold fences. */
function insideFence(text: string): string {
  const start = text.indexOf("```");
  const end = text.lastIndexOf("```");
  return end > start ? text.slice(start + 3, end).replace(/^json/i, "") : "";
}

/** Parses the text as it is, and only then as a fenced block; fills in defaults; checks the schema. */
export function readAnswer<T extends TSchema>(text: string, schema: T): Reading<Static<T>> {
  if (text.trim() === "") return { problem: "it is empty" };
  const parsed = parseJson(text) ?? parseJson(insideFence(text));
  if (parsed === undefined) return { problem: "it is not JSON" };
  const value = Value.Default(schema, spellKeywords(schema, parsed));
  const error = Value.Errors(schema, value).First();
  if (error) return { problem: `${error.path || "the top level"} is wrong (${error.message.toLowerCase()})` };
  return { value: value as Static<T> };
}

import type { Static, TSchema } from "@sinclair/typebox";
import { Value } from "@sinclair/typebox/value";
import { spellKeywords } from "../rules/keywords.js";
import { findAnswers, parseJson } from "./find-answers.js";

export type Reading<T> = { value: T } | { problem: string };

function check<T extends TSchema>(parsed: unknown, schema: T): Reading<Static<T>> {
  const value = Value.Default(schema, spellKeywords(schema, parsed));
  const error = Value.Errors(schema, value).First();
  if (error) return { problem: `${error.path || "the top level"} is wrong (${error.message.toLowerCase()})` };
  return { value: value as Static<T> };
}

/** The fields that hold one of a few words, such as `verdict`. Two answers that agree on them agree. */
function keywordFields({ properties = {} }: TSchema): [string, TSchema][] {
  return Object.entries<TSchema>(properties).filter(([, field]) =>
    field.anyOf?.every((choice: TSchema) => typeof choice.const === "string"),
  );
}

/** Read from the text, so that a repeated key counts, and so does a second answer that is not whole. */
function isContradicted(text: string, [name, field]: [string, TSchema]): boolean {
  const said = [...text.matchAll(/"(\w+)"\s*:\s*"([\w -]+)"/g)].filter(([, key]) => key === name);
  const words = new Set(said.map(([, , word]) => spellKeywords(field, word)));
  return [...words].filter((word) => Value.Check(field, word)).length > 1;
}

/**
 * Parses the text as it is, and only then looks for JSON among thinking, sentences and code fences. Fills in
 * defaults and checks the schema. It never chooses between two answers that disagree.
 */
export function readAnswer<T extends TSchema>(reply: string, schema: T): Reading<Static<T>> {
  if (reply.trim() === "") return { problem: "it is empty" };
  const whole = parseJson(reply);
  const { text, answers } = whole === undefined ? findAnswers(reply) : { text: reply, answers: [whole] };
  const readings = answers.map((answer) => check(answer, schema));
  const valid = readings.filter((reading) => "value" in reading);
  const last = valid.at(-1);
  if (!last) return readings.at(-1) ?? { problem: "it is not JSON" };
  const keywords = keywordFields(schema);
  const decisive = (value: unknown): unknown =>
    keywords.length > 0 ? keywords.map(([name]) => (value as Record<string, unknown>)[name]) : value;
  const disagree =
    valid.some(({ value }) => !Value.Equal(decisive(value), decisive(last.value))) ||
    keywords.some((field) => isContradicted(text, field));
  return disagree ? { problem: "it holds two answers that disagree" } : last;
}

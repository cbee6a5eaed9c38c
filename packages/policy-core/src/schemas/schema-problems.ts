import type { TSchema } from "@sinclair/typebox";
import { Value, type ValueError, ValueErrorType, ValuePointer } from "@sinclair/typebox/value";
import { nearestName } from "../format/nearest-name.js";
import { formatPath } from "../format/paths.js";
import type { Problem } from "./problem.js";

const MOST_PROBLEMS = 50;
const KINDS: Record<string, string> = {
  string: "text",
  array: "a list",
  object: "an object",
  integer: "a whole number",
  number: "a number",
  boolean: "true or false",
};

function expected(schema: TSchema): string {
  return schema.const ?? schema.anyOf?.map(expected).join(" or ") ?? KINDS[schema.type] ?? schema.type;
}

function sentence({ type, schema, value, message }: ValueError, key: string): string {
  if (type === ValueErrorType.ObjectRequiredProperty) return "This is required.";
  if (type === ValueErrorType.ObjectAdditionalProperties) {
    const nearest = nearestName(key, Object.keys(schema.properties));
    return `This is not a known field.${nearest ? ` Did you mean "${nearest}"?` : ""}`;
  }
  if (typeof value === "string" && value.trim() === "") return "This must not be blank.";
  const isWrongKind = ["String", "Array", "Object", "Integer", "Union"].includes(ValueErrorType[type]);
  return isWrongKind ? `This must be ${expected(schema)}.` : `${message}.`;
}

/** What is wrong with a value, one problem for each place, with paths such as `rules[0].severity`. */
export function schemaProblems(schema: TSchema, value: unknown): Problem[] {
  const problems = new Map<string, Problem>();
  for (const error of Value.Errors(schema, value)) {
    const steps = [...ValuePointer.Format(error.path)];
    const path = formatPath(steps.map((step) => (/^\d+$/.test(step) ? Number(step) : step)));
    if (!problems.has(path)) problems.set(path, { path, message: sentence(error, steps.at(-1) ?? "") });
    if (problems.size === MOST_PROBLEMS) break;
  }
  return [...problems.values()];
}

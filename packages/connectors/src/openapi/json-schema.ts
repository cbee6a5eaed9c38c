import { isObject, type JsonObject } from "@rulebench/policy-core";
import { listAt, objectAt } from "../documents/json.js";
import type { References } from "../documents/references.js";
import type { Input } from "./parameters.js";

const HOLDS_SCHEMAS = new Set([
  ...["items", "prefixItems", "contains", "additionalProperties", "propertyNames"],
  ...["allOf", "anyOf", "oneOf", "not", "if", "then", "else", "unevaluatedItems", "unevaluatedProperties"],
]);
const HOLDS_NAMED_SCHEMAS = new Set(["properties", "patternProperties", "dependentSchemas"]);
const LEFT_OUT = /^(x-.*|xml|externalDocs|discriminator|nullable|example|\$defs|\$id|\$schema)$/;

/** Rewrites what OpenAPI 3.0 spells differently from JSON Schema. */
function modernize(schema: JsonObject): JsonObject {
  const result = Object.fromEntries(Object.entries(schema).filter(([key]) => !LEFT_OUT.test(key)));
  const isNullable = schema.nullable === true || schema["x-nullable"] === true;
  if (isNullable && typeof schema.type === "string") result.type = [schema.type, "null"];
  if (schema.example !== undefined) result.examples ??= [schema.example];
  for (const [flag, bound] of Object.entries({ exclusiveMinimum: "minimum", exclusiveMaximum: "maximum" })) {
    if (typeof schema[flag] !== "boolean") continue;
    delete result[flag];
    if (schema[flag] && bound in schema) {
      result[flag] = schema[bound];
      delete result[bound];
    }
  }
  return result;
}

/** A read-only property belongs to answers, and is not sent even where it is listed as required. */
function withoutReadOnly({ resolve }: References, schema: JsonObject): JsonObject {
  const properties = Object.entries(objectAt(schema.properties));
  const readOnly = properties.filter(([, value]) => resolve(value).readOnly).map(([name]) => name);
  if (readOnly.length === 0) return schema;
  return {
    ...schema,
    properties: Object.fromEntries(properties.filter(([name]) => !readOnly.includes(name))),
    required: listAt(schema.required).filter((name) => !readOnly.includes(String(name))),
  };
}

/** A JSON Schema that stands on its own: each schema that it refers to is copied once into `$defs`. */
export function toInputSchema(references: References, inputs: Input[]): JsonObject {
  const names = new Map<string, string>();
  const taken = new Set<string>();

  function nameFor(reference: string): string {
    const known = names.get(reference);
    if (known) return known;
    const lastStep = reference.slice(reference.lastIndexOf("/") + 1);
    let name = lastStep.replace(/\.(ya?ml|json)#?$/i, "").replace(/~[01]|[^\w.-]/g, "_") || "schema";
    while (taken.has(name)) name = `${name}_${names.size}`;
    names.set(reference, name);
    taken.add(name);
    return name;
  }

  function convertKeyword(keyword: string, value: unknown): unknown {
    if (keyword === "$ref" && typeof value === "string") return `#/$defs/${nameFor(value)}`;
    if (HOLDS_SCHEMAS.has(keyword)) return Array.isArray(value) ? value.map(convert) : convert(value);
    if (!HOLDS_NAMED_SCHEMAS.has(keyword)) return value;
    return Object.fromEntries(
      Object.entries(objectAt(value)).map(([name, schema]) => [name, convert(schema)]),
    );
  }

  function convert(schema: unknown): unknown {
    if (!isObject(schema)) return schema;
    const keywords = Object.entries(modernize(withoutReadOnly(references, schema)));
    return Object.fromEntries(keywords.map(([keyword, value]) => [keyword, convertKeyword(keyword, value)]));
  }

  const converted = {
    type: "object",
    properties: Object.fromEntries(inputs.map(({ name, schema }) => [name, convert(schema)])),
    required: inputs.filter(({ required }) => required).map(({ name }) => name),
  };
  const definitions: [string, unknown][] = [];
  // Converting one definition may name more, and iterating a Map reaches those too.
  for (const [reference, name] of names) definitions.push([name, convert(references.targetOf(reference))]);
  return definitions.length > 0 ? { ...converted, $defs: Object.fromEntries(definitions) } : converted;
}

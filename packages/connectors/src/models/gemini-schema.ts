import { isObject, type JsonObject } from "@rulebench/policy-core";
import { listAt, objectAt, textAt } from "../documents/json.js";
import { type Alternatives, alternativesIn } from "./schema-alternatives.js";

/** The part of Gemini's `Schema` that the AI SDK passes on. Nothing may stand beside `anyOf`. */
export interface GeminiSchema {
  type?: string;
  nullable?: true;
  description?: string;
  enum?: string[];
  items?: GeminiSchema;
  properties?: Record<string, GeminiSchema>;
  required?: string[];
  anyOf?: GeminiSchema[];
}

/** Both are well inside the SDK's own limits, past which it throws. A larger schema loses its deepest levels. */
const MAX_VALUES = 6000;
const MAX_CHARACTERS = 100_000;
const DEPTHS = [10, 6, 4, 3, 2, 1];
const LONGEST_HINT = 1000;
/** A longer list is left out, so that it does not crowd out the other parameters. */
const LONGEST_ENUM = 1000;

const ANY_TYPE = ["string", "number", "boolean", "object", "array"];
/** Gemini has no place for these, or the SDK drops them, so the description says them. */
const HINTS = [
  ...["format", "pattern", "default", "minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"],
  ...["multipleOf", "minLength", "maxLength", "minItems", "maxItems"],
];

const typeOfValue = (value: unknown): string =>
  value === null ? "null" : Array.isArray(value) ? "array" : typeof value;

const valuesOf = (schema: JsonObject): unknown[] =>
  "const" in schema ? [schema.const] : listAt(schema.enum);

function typesOf(schema: JsonObject): string[] {
  const stated = [schema.type].flat().map((type) => textAt(type).toLowerCase());
  const known = stated.filter((type) => [...ANY_TYPE, "integer", "null"].includes(type));
  if (known.length > 0) return known;
  if (valuesOf(schema).length > 0) return [...new Set(valuesOf(schema).map(typeOfValue))];
  if (schema.properties || isObject(schema.additionalProperties)) return ["object"];
  return schema.items || schema.prefixItems ? ["array"] : ANY_TYPE;
}

/** Gemini's `enum` holds only text, and none that is empty. */
function enumOf(schema: JsonObject, type: string): string[] | undefined {
  const texts = valuesOf(schema).filter((value) => typeof value === "string");
  const fits = texts.length > 0 && texts.length <= LONGEST_ENUM && !texts.includes("");
  return type === "string" && fits ? texts : undefined;
}

function descriptionOf(schema: JsonObject, hasEnum: boolean): string {
  const hints = HINTS.filter((key) => key in schema).map((key) => `${key}: ${JSON.stringify(schema[key])}`);
  if (valuesOf(schema).length > 0 && !hasEnum) hints.push(`one of ${JSON.stringify(valuesOf(schema))}`);
  const said = hints.filter((hint) => hint.length <= LONGEST_HINT).join("; ");
  return [textAt(schema.description), said && `(${said})`].filter(Boolean).join(" ");
}

/** A function's parameters are one object, so alternatives give all their fields, and require the common ones. */
function asOneObject(alternatives: JsonObject[]): JsonObject {
  const choices = new Map<string, unknown[]>();
  for (const [name, field] of alternatives.flatMap(({ properties }) =>
    Object.entries(objectAt(properties)),
  )) {
    choices.set(name, [...new Set([...(choices.get(name) ?? []), field])]);
  }
  return {
    type: "object",
    properties: Object.fromEntries([...choices].map(([name, anyOf]) => [name, { anyOf }])),
    required: [...choices.keys()].filter((name) =>
      alternatives.every(({ required }) => listAt(required).includes(name)),
    ),
  };
}

/** Gives `undefined` if the schema is too large with that many levels. */
function convertToDepth(
  root: JsonObject,
  alternativesOf: Alternatives,
  depth: number,
): GeminiSchema | undefined {
  const left = { values: MAX_VALUES, characters: MAX_CHARACTERS };
  const isTooLarge = (): boolean => left.values < 0 || left.characters < 0;

  /** `above` holds the fields and items that this one is inside of: to meet one again is recursion. */
  function withType(schema: JsonObject, type: string, above: unknown[]): GeminiSchema {
    const choices = enumOf(schema, type);
    const description = descriptionOf(schema, choices !== undefined);
    const result: GeminiSchema = {
      type,
      ...(description && { description }),
      ...(choices && { enum: choices }),
    };
    const fields = type === "object" ? Object.entries(objectAt(schema.properties)) : [];
    const items = [schema.prefixItems, schema.items].flat().filter(isObject);
    const isLast = above.length >= depth || isTooLarge();
    left.values -= 10 + (choices?.length ?? 0);
    left.characters -= JSON.stringify(result).length;
    if (type === "array") {
      const isOpen = items.length === 0 || isLast || above.includes(items[0]);
      const anyItem = { anyOf: ANY_TYPE.slice(0, -1).map((each) => ({ type: each })) };
      if (isOpen) left.values -= 20;
      result.items = isOpen ? anyItem : convert({ anyOf: items }, [...above, items[0]]);
    }
    if (fields.length === 0 || isLast || above.includes(schema.properties)) return result;
    const inside = [...above, schema.properties];
    const offered = fields.filter(([, field]) => field !== false);
    left.characters -= 2 * offered.reduce((sum, [name]) => sum + name.length, 0);
    const required = offered.map(([name]) => name).filter((name) => listAt(schema.required).includes(name));
    const properties = Object.fromEntries(offered.map(([name, field]) => [name, convert(field, inside)]));
    return { ...result, properties, ...(required.length > 0 && { required }) };
  }

  function convert(node: unknown, above: unknown[]): GeminiSchema {
    if (isTooLarge()) return {};
    const alternatives = alternativesOf(node);
    const typed = alternatives.flatMap((schema) => typesOf(schema).map((type) => ({ schema, type })));
    const anyOf = typed
      .filter(({ type }) => type !== "null")
      .map(({ schema, type }, index, all) => {
        // What the alternatives share is said once.
        const isSaid = index > 0 && schema.description === all[0]?.schema.description;
        return withType(isSaid ? { ...schema, description: "" } : schema, type, above);
      });
    const isNullable = anyOf.length < typed.length || alternatives.some(({ nullable }) => nullable === true);
    const first = {
      ...(anyOf[0] ?? { type: "string", description: "Always null." }),
      ...(isNullable && { nullable: true as const }),
    };
    return anyOf.length > 1 ? { anyOf: [first, ...anyOf.slice(1)] } : first;
  }

  const converted = withType(asOneObject(alternativesOf(root)), "object", []);
  return isTooLarge() ? undefined : converted;
}

/** A tool's JSON Schema in the form that Gemini takes. It guides the model, and nothing is checked against it. */
export function toGeminiSchema(root: JsonObject): GeminiSchema {
  const alternativesOf = alternativesIn(root);
  for (const depth of DEPTHS) {
    const converted = convertToDepth(root, alternativesOf, depth);
    if (converted) return converted;
  }
  return { type: "object" };
}

import { isObject, type JsonObject } from "../../format/json-values.js";
import type { PathStep } from "../../format/paths.js";

/** What a tool's JSON Schema says of a path. In doubt it says less, so that no finding rests on a guess. */
export type SchemaLookup =
  | {
      known: true;
      /** The JSON types that the value may have; undefined if any. Integers count as numbers. */
      types: readonly string[] | undefined;
      /** The only values that it may have, if they are listed. */
      choices: readonly unknown[] | undefined;
      /** How many steps lead to the first key that a call may leave out. */
      optionalAfter: number | undefined;
      default: unknown;
    }
  /** `failedAt` steps can be followed. The value there has these keys, or is a list. */
  | { known: false; failedAt: number; keys: readonly string[]; isList: boolean };

const ANYTHING: JsonObject = {};

function resolve(reference: string, root: unknown): unknown {
  if (!reference.startsWith("#")) return undefined;
  const names = reference
    .split("/")
    .slice(1)
    .map((name) => name.replaceAll("~1", "/").replaceAll("~0", "~"));
  return names.reduce(
    (node, name) => (typeof node === "object" && node ? (node as JsonObject)[name] : undefined),
    root,
  );
}

/** The plain schemas behind references and unions. A value fits at least one of them. */
function alternatives(schema: unknown, root: unknown, seen: Set<unknown>): JsonObject[] {
  if (!isObject(schema)) return [ANYTHING];
  if (seen.has(schema)) return [];
  seen.add(schema);
  const parts = [schema.anyOf, schema.oneOf, schema.allOf].flatMap((list) =>
    Array.isArray(list) ? list : [],
  );
  if (typeof schema.$ref === "string") parts.push(resolve(schema.$ref, root));
  const speaksItself = parts.length === 0 || schema.properties !== undefined || schema.items !== undefined;
  return [...(speaksItself ? [schema] : []), ...parts.flatMap((part) => alternatives(part, root, seen))];
}

const choicesOf = (schema: JsonObject): unknown[] | undefined => {
  if (Array.isArray(schema.enum)) return schema.enum;
  return "const" in schema ? [schema.const] : undefined;
};

function typesOf(schema: JsonObject): string[] | undefined {
  if (schema.type !== undefined)
    return [schema.type].flat().map((type) => (type === "integer" ? "number" : String(type)));
  if (schema.properties !== undefined) return ["object"];
  return choicesOf(schema)?.map((value) => (Array.isArray(value) ? "array" : typeof value));
}

const mayBe = (schema: JsonObject, type: string): boolean => typesOf(schema)?.includes(type) ?? true;

const propertiesOf = (schema: JsonObject): JsonObject =>
  isObject(schema.properties) ? schema.properties : {};

/** The schemas one step down. An object that lists its keys is taken to have no others, unless it says so. */
function below(schema: JsonObject, step: PathStep): unknown[] {
  if (typeof step !== "string") {
    if (!mayBe(schema, "array")) return [];
    return [schema.prefixItems === undefined ? schema.items : ANYTHING];
  }
  if (!mayBe(schema, "object")) return [];
  const properties = propertiesOf(schema);
  if (Object.hasOwn(properties, step)) return [properties[step]];
  if (schema.patternProperties !== undefined) return [ANYTHING];
  const others = schema.additionalProperties ?? Object.keys(properties).length === 0;
  return others === false ? [] : [others];
}

/** Joins what each schema lists; undefined if one of them lists nothing. */
function joined<Item>(
  schemas: readonly JsonObject[],
  list: (schema: JsonObject) => Item[] | undefined,
): Item[] | undefined {
  const lists = schemas.map(list);
  return lists.includes(undefined) ? undefined : [...new Set((lists as Item[][]).flat())];
}

export function lookUpPath(root: unknown, steps: readonly PathStep[]): SchemaLookup {
  const expand = (schemas: readonly unknown[]): JsonObject[] => {
    const seen = new Set<unknown>();
    const all = schemas.flatMap((schema) => alternatives(schema, root, seen));
    return all.length > 0 ? all : [ANYTHING];
  };
  let declared = [root];
  let optionalAfter: number | undefined;
  for (const [index, step] of steps.entries()) {
    const here = expand(declared);
    declared = here.flatMap((schema) => below(schema, step));
    if (declared.length === 0) {
      const keys = here.flatMap((schema) => Object.keys(propertiesOf(schema)));
      return { known: false, failedAt: index, keys, isList: here.some((schema) => mayBe(schema, "array")) };
    }
    const isListed =
      typeof step === "string" && here.some((schema) => Object.hasOwn(propertiesOf(schema), step));
    const isRequired = here.some(({ required }) => Array.isArray(required) && required.includes(step));
    if (isListed && !isRequired) optionalAfter ??= index + 1;
  }
  const schemas = expand(declared);
  return {
    known: true,
    types: joined(schemas, typesOf),
    choices: joined(
      schemas.filter(({ type }) => type !== "null"),
      choicesOf,
    ),
    optionalAfter,
    default: declared.find(isObject)?.default,
  };
}

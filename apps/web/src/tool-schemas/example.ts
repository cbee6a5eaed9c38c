import { bound, exampleNumber, exampleText } from "./example-scalars.js";
import { alternatives, asList, asSchema, combine, flattenerFor, type Schema, typeOf } from "./json-schema.js";

/** Optional parameters are filled in down to this depth: rules often test them, but deep ones are clutter. */
const OPTIONAL_DEPTH = 2;
/** These two end a schema that requires itself, or whose references multiply. */
const DEEPEST = 24;
const MOST_VALUES = 2000;

/** A value that the schema accepts, to start editing from. Text is not made to fit a `pattern`. */
export function exampleFromSchema(root: unknown): unknown {
  const flatten = flattenerFor(root);
  let values = 0;

  /** `depth` counts objects, and `nesting` every step. */
  function example(schema: Schema, name: string, depth: number, nesting: number): unknown {
    if (nesting > DEEPEST || ++values > MOST_VALUES) return null;
    if ("const" in schema) return schema.const;
    const type = typeOf(schema);
    const suggested = [schema.default, ...asList(schema.examples), schema.example];
    const given =
      suggested.find((value) => fits(value, type, schema)) ?? asList(schema.enum).find(isSomething);
    if (given !== undefined) return given;
    if (alternatives(schema).length > 0) return example(chooseBranch(schema), name, depth, nesting + 1);

    switch (type) {
      case "object":
        return Object.fromEntries(
          propertiesToFill(schema, depth).map(([key, property]) => [
            key,
            example(flatten(property), key, depth + 1, nesting + 1),
          ]),
        );
      case "array":
        return itemsToFill(schema, depth).map((item) => example(item, name, depth, nesting + 1));
      case "integer":
      case "number":
        return exampleNumber(schema, type === "integer");
      case "boolean":
        return false;
      case "null":
        return null;
      default:
        return exampleText(schema, name);
    }
  }

  function chooseBranch(schema: Schema): Schema {
    const { oneOf: _oneOf, anyOf: _anyOf, ...shared } = schema;
    const branches = alternatives(schema).map(flatten);
    const chosen = branches.find((branch) => typeOf(branch) !== "null") ?? asSchema(branches[0]);
    // Filling in what only another branch requires would match that branch as well.
    const rivals = new Set(branches.flatMap((branch) => (branch === chosen ? [] : asList(branch.required))));
    const combined = combine(shared, chosen);
    if (!combined.properties) return combined;
    const kept = Object.entries(asSchema(combined.properties)).filter(
      ([key]) => !rivals.has(key) || asList(combined.required).includes(key),
    );
    return { ...combined, properties: Object.fromEntries(kept) };
  }

  function propertiesToFill(schema: Schema, depth: number): [string, unknown][] {
    const required = asList(schema.required).map(String);
    const declared = Object.entries(asSchema(schema.properties)).filter(
      ([key, property]) =>
        required.includes(key) ||
        (depth < OPTIONAL_DEPTH && property !== false && !asSchema(property).deprecated),
    );
    const undeclared = required.filter((key) => !declared.some(([other]) => other === key));
    return [...declared, ...undeclared.map((key): [string, unknown] => [key, schema.additionalProperties])];
  }

  function itemsToFill(schema: Schema, depth: number): Schema[] {
    const tuple = asList(schema.prefixItems ?? schema.items);
    if (tuple.length > 0) return tuple.map(flatten);
    const wanted = Math.max(bound(schema.minItems, 0), depth <= OPTIONAL_DEPTH ? 1 : 0);
    const item = flatten(schema.items);
    const choices = asList(item.enum);
    return Array.from(
      { length: Math.min(wanted, bound(schema.maxItems, wanted), MOST_VALUES) },
      (_, index) => (index > 0 && index < choices.length ? { const: choices[index] } : item),
    );
  }

  return example(flatten(root), "", 0, 0);
}

/** A tool's parameters: always an object, whatever the schema says. */
export function exampleParams(inputSchema: unknown): Record<string, unknown> {
  return { ...asSchema(exampleFromSchema(inputSchema)) };
}

function isSomething(value: unknown): boolean {
  return value !== undefined && value !== null;
}

/** Real schemas carry defaults that they do not accept themselves, and empty ones that show nothing. */
function fits(value: unknown, type: string | undefined, schema: Schema): boolean {
  if (schema.enum) return isSomething(value) && asList(schema.enum).includes(value);
  if (type === "integer") return Number.isInteger(value);
  if (type === "array") return asList(value).length > 0;
  if (type === "object") return Object.keys(asSchema(value)).length > 0;
  return isSomething(value) && value !== "" && (type === undefined || typeof value === type);
}

/** A JSON Schema as a tool published it. Nothing about its shape can be taken on trust. */
export type Schema = Readonly<Record<string, unknown>>;

/** References and `allOf` nested deeper than this are taken to be a loop. */
const DEEPEST_REFERENCE = 16;

export function asSchema(value: unknown): Schema {
  return typeof value === "object" && value !== null && !Array.isArray(value) ? (value as Schema) : {};
}

export function asList(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}

/** The branches of a union. */
export function alternatives(schema: Schema): readonly unknown[] {
  return asList(schema.oneOf ?? schema.anyOf);
}

/** One schema that asks for what both do. The second wins on a plain keyword. */
export function combine(first: Schema, second: Schema): Schema {
  const combined: Record<string, unknown> = { ...first, ...second };
  if (first.required && second.required) {
    combined.required = [...asList(first.required), ...asList(second.required)];
  }
  if (first.properties && second.properties) {
    const earlier = asSchema(first.properties);
    const later = Object.entries(asSchema(second.properties)).map(([name, property]) => [
      name,
      Object.hasOwn(earlier, name) ? { allOf: [earlier[name], property] } : property,
    ]);
    combined.properties = { ...earlier, ...Object.fromEntries(later) };
  }
  return combined;
}

/** Gives a function that folds `$ref` (within `root`) and `allOf` into the schema that holds them. */
export function flattenerFor(root: unknown): (schema: unknown) => Schema {
  const known = new Map<unknown, Schema>();

  function flatten(value: unknown, depth: number): Schema {
    const seen = known.get(value);
    if (seen) return seen;
    const { $ref, allOf, ...own } = asSchema(value);
    known.set(value, own);
    if (depth > DEEPEST_REFERENCE) return own;
    const parts = [...(typeof $ref === "string" ? [follow($ref, root)] : []), ...asList(allOf)];
    const flat = [...parts.map((part) => flatten(part, depth + 1)), own].reduce(combine);
    known.set(value, flat);
    return flat;
  }

  return (schema) => flatten(schema, 0);
}

function follow(reference: string, root: unknown): unknown {
  const [start, ...steps] = reference.split("/");
  if (start !== "#") return undefined;
  return steps.reduce((place, step) => {
    const key = step.replaceAll("~1", "/").replaceAll("~0", "~");
    return Object.hasOwn(Object(place), key) ? (place as Schema)[key] : undefined;
  }, root);
}

/** The declared type (not null, given a choice), or the one that its other keywords imply. */
export function typeOf(schema: Schema): string | undefined {
  const declared = [schema.type].flat().filter((type) => typeof type === "string");
  if (declared.length > 0) return declared.find((type) => type !== "null") ?? "null";
  if (schema.properties || schema.required) return "object";
  if (schema.items || schema.prefixItems) return "array";
  if ("minimum" in schema || "maximum" in schema) return "number";
  const sample = schema.const ?? asList(schema.enum)[0];
  return sample === undefined ? undefined : typeof sample;
}

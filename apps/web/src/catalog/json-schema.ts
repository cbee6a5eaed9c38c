import { asList, asSchema, type Schema } from "../tool-schemas/json-schema.js";

export { asList, asSchema, type Schema };

export const asText = (value: unknown): string => (typeof value === "string" ? value : "");

export interface Property {
  readonly name: string;
  readonly schema: Schema;
  readonly required: boolean;
}

export function propertiesOf({ properties, required }: Schema): Property[] {
  return Object.entries(asSchema(properties)).map(([name, schema]) => ({
    name,
    schema: asSchema(schema),
    required: asList(required).includes(name),
  }));
}

/** A type in a few words, such as `list of string` or `"open" or "closed"`. A reference gives its name. */
export function describeType(schema: Schema): string {
  const values = "const" in schema ? [schema.const] : asList(schema.enum);
  if (values.length > 0) return values.map((value) => JSON.stringify(value)).join(" or ");
  if (typeof schema.$ref === "string") return schema.$ref.slice(schema.$ref.lastIndexOf("/") + 1);
  const choices = asList(schema.anyOf ?? schema.oneOf).map((choice) => describeType(asSchema(choice)));
  const types = [schema.type].flat().map(asText).filter(Boolean);
  const named = types.map((type) =>
    type === "array" ? `list of ${describeType(asSchema(schema.items))}` : type,
  );
  return [...new Set(named.length > 0 ? named : choices)].join(" or ") || "anything";
}

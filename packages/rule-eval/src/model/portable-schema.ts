type Schema = Record<string, unknown>;

const KEPT = ["type", "description", "enum", "required"];

/**
 * Rewrites a schema into what both Gemini and strict OpenAI-style servers take: no `const`, `pattern`,
 * `default` or bounds. The answer is still checked against the full schema.
 */
export function portableSchema(schema: Schema): Schema {
  const portable: Schema = Object.fromEntries(Object.entries(schema).filter(([key]) => KEPT.includes(key)));
  if ("const" in schema) portable.enum = [schema.const];
  if (schema.items) portable.items = portableSchema(schema.items as Schema);
  if (schema.properties) {
    const properties = Object.entries(schema.properties as Record<string, Schema>);
    portable.properties = Object.fromEntries(properties.map(([name, each]) => [name, portableSchema(each)]));
    portable.additionalProperties = false;
  }
  const choices = schema.anyOf as Schema[] | undefined;
  if (choices?.every((choice) => typeof choice.const === "string")) {
    return { ...portable, type: "string", enum: choices.map((choice) => choice.const) };
  }
  return choices ? { ...portable, anyOf: choices.map(portableSchema) } : portable;
}

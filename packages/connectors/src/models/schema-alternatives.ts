import type { JsonObject } from "@rulebench/policy-core";
import { listAt, objectAt } from "../documents/json.js";
import { readReferences } from "../documents/references.js";
import { ConnectorError } from "../outbound/index.js";

const MAX_ALTERNATIVES = 50;

/** The plain schemas that a value may fit: none has `$ref`, `allOf`, `anyOf` or `oneOf` at its top. */
export type Alternatives = (schema: unknown) => JsonObject[];

/** A schema for what fits both. Where both say the same thing, such as a description, the first wins. */
function both(first: JsonObject, second: JsonObject): JsonObject {
  const merged = { ...second, ...first };
  if (first.required && second.required)
    merged.required = [...listAt(first.required), ...listAt(second.required)];
  if (!first.properties || !second.properties) return merged;
  const fields = new Map(Object.entries(objectAt(first.properties)));
  for (const [name, field] of Object.entries(objectAt(second.properties))) {
    fields.set(name, fields.has(name) ? { allOf: [fields.get(name), field] } : field);
  }
  return { ...merged, properties: Object.fromEntries(fields) };
}

/** A choice between texts is one `enum`, however many there are. Schemas write it out to give each a title. */
function withTextsJoined(options: JsonObject[]): JsonObject[] {
  const texts = options.filter((option) => typeof option.const === "string");
  if (texts.length < 2) return options;
  const others = options.filter((option) => typeof option.const !== "string");
  return [{ type: "string", enum: texts.map((option) => option.const) }, ...others];
}

export function alternativesIn(root: JsonObject): Alternatives {
  const { targetOf } = readReferences(root);
  const known = new Map<unknown, JsonObject[]>();

  /** A reference that leads nowhere, or out of the schema, says nothing about the value. */
  function referredTo(reference: unknown): unknown {
    try {
      return typeof reference === "string" ? targetOf(reference) : {};
    } catch (error) {
      if (error instanceof ConnectorError) return {};
      throw error;
    }
  }

  return function alternativesOf(node): JsonObject[] {
    const found = known.get(node);
    if (found) return found;
    // So that a schema that is a part of itself adds nothing more.
    known.set(node, [{}]);
    const { $ref, allOf, anyOf, oneOf, ...own } = objectAt(node);
    const parts = [...($ref ? [referredTo($ref)] : []), ...listAt(allOf)].map((part) => [part]);
    const choices = [...parts, listAt(anyOf), listAt(oneOf)].filter((choice) => choice.length > 0);
    let alternatives = [own];
    for (const choice of choices) {
      const options = withTextsJoined(choice.flatMap(alternativesOf)).slice(0, MAX_ALTERNATIVES);
      alternatives = alternatives
        .flatMap((each) => options.map((option) => both(each, option)))
        .slice(0, MAX_ALTERNATIVES);
    }
    known.set(node, alternatives);
    return alternatives;
  };
}

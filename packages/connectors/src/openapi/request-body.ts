import { type JsonObject, listAt, objectAt } from "../documents/json.js";
import { ConnectorError } from "../outbound/index.js";
import { resolve } from "./references.js";

export interface Input {
  readonly name: string;
  readonly schema: unknown;
  readonly required: boolean;
}

interface RequestBody {
  readonly inputs: Input[];
  readonly body_format: "json" | "form";
  readonly body_param?: string;
}

const MAX_PARTS = 100;

/** The fields of a schema that is a plain object, through any `allOf`. Empty for every other shape. */
function fieldsOf(document: JsonObject, schema: unknown): Input[] {
  const parts = [resolve(document, schema)];
  for (const part of parts) {
    if (part.oneOf || part.anyOf || parts.length > MAX_PARTS) return [];
    for (const inner of listAt(part.allOf)) parts.push(resolve(document, inner));
  }
  const required = new Set(parts.flatMap((part) => listAt(part.required)));
  const fields = parts.flatMap((part) => Object.entries(objectAt(part.properties)));
  return fields.map(([name, field]) => ({ name, schema: field, required: required.has(name) }));
}

function chooseContent(content: JsonObject): ["json" | "form", unknown] {
  const types = Object.keys(content);
  const json = types.find((type) => /^(application\/(json|\*\+json)|\*\/\*)\s*(;|$)/i.test(type));
  if (json) return ["json", objectAt(content[json]).schema];
  const form = types.find((type) => /^application\/x-www-form-urlencoded\s*(;|$)/i.test(type));
  if (form) return ["form", objectAt(content[form]).schema];
  throw new ConnectorError(`Its body is ${types.join(" or ")}. Only JSON and URL-encoded forms can be sent.`);
}

/**
 * The body's fields become parameters of their own, so that a rule says `amount` rather than `body.amount`.
 * A body that has no fields, or repeats a name, becomes one parameter.
 */
export function readRequestBody(
  document: JsonObject,
  node: unknown,
  taken: string[],
): RequestBody | undefined {
  const body = resolve(document, node);
  if (Object.keys(objectAt(body.content)).length === 0) return undefined;
  const [body_format, schema = {}] = chooseContent(objectAt(body.content));
  const fields = fieldsOf(document, schema);
  const names = new Set([...taken, ...fields.map(({ name }) => name)]);
  if (fields.length > 0 && names.size === taken.length + fields.length)
    return { inputs: fields, body_format };
  const name = taken.includes("body") ? "request_body" : "body";
  return { inputs: [{ name, schema, required: body.required === true }], body_format, body_param: name };
}

import type { JsonObject } from "@rulebench/policy-core";
import { listAt, objectAt, textAt } from "../documents/json.js";
import { type ApiRequest, MEDIA_TYPE_PATTERN, type Style } from "../http-api/request.js";
import { ConnectorError } from "../outbound/index.js";
import { type Input, isJsonType, isPlainValue, type Reading, readStyle } from "./parameters.js";

type Format = NonNullable<ApiRequest["body_format"]>;

export interface RequestBody
  extends Pick<ApiRequest, "body_format" | "body_param" | "body_optional" | "body_styles" | "content_type"> {
  readonly inputs: Input[];
}

const MAX_PARTS = 100;

/** In order of preference. */
const FORMATS: [Format, (mediaType: string) => boolean][] = [
  ["json", (type) => /^application\/json\s*(;|$)/i.test(type)],
  ["json", (type) => /^application\/merge-patch\+json/i.test(type)],
  ["json", (type) => isJsonType(type) || /^(\*|application)\/\*/.test(type)],
  ["form", (type) => /^application\/x-www-form-urlencoded\s*(;|$)/i.test(type)],
  ["multipart", (type) => /^multipart\/form-data\s*(;|$)/i.test(type)],
  ["text", (type) => /^text\/|[/+-](xml|yaml|ndjson|jsonl|graphql|sql|jwt)\s*(;|$)/i.test(type)],
];

function chooseFormat(types: string[]): [Format, string] {
  for (const [format, fits] of FORMATS) {
    const type = types.find(fits);
    if (type) return [format, type];
  }
  throw new ConnectorError(`Its body is ${types.join(" or ")}, and a tool sends only JSON, forms and text.`);
}

/** The fields of a schema that is a plain object, through any `allOf`. Empty for every other shape. */
function fieldsOf({ resolve }: Reading, schema: unknown): Input[] {
  const parts = [resolve(schema)];
  for (const part of parts) {
    if (part.oneOf || part.anyOf || parts.length > MAX_PARTS) return [];
    for (const inner of listAt(part.allOf)) parts.push(resolve(inner));
  }
  const required = new Set(parts.flatMap((part) => listAt(part.required)));
  const fields = parts.flatMap((part) => Object.entries(objectAt(part.properties)));
  return fields.map(([name, field]) => ({ name, schema: field, required: required.has(name) }));
}

function isFile({ resolve }: Reading, node: unknown): boolean {
  const schema = resolve(node);
  return [schema, resolve(schema.items)].some(
    ({ type, format, contentMediaType, contentEncoding }) =>
      type === "file" ||
      format === "binary" ||
      (contentMediaType && !contentEncoding && !/^text\/|json/.test(textAt(contentMediaType))),
  );
}

function withoutFiles(reading: Reading, fields: Input[]): Input[] {
  const files = fields.filter(({ schema }) => isFile(reading, schema));
  const needed = files.find(({ required }) => required || files.length === fields.length);
  if (needed) throw new ConnectorError(`It uploads a file (${needed.name}), and a tool sends no files.`);
  for (const { name } of files) reading.warn(`The optional file ${name} is not offered.`);
  return fields.filter((field) => !files.includes(field));
}

/** Where its encoding gives no style, a field that is an object is sent as JSON. */
function formStyles({ resolve }: Reading, fields: Input[], encodings: JsonObject): Record<string, Style> {
  const styles = fields.flatMap(({ name, schema: node }): [string, Style][] => {
    const [encoding, schema] = [objectAt(encodings[name]), resolve(node)];
    const hasStyle = ["style", "explode", "allowReserved"].some((key) => key in encoding);
    if (hasStyle) return [[name, readStyle(name, encoding, "form")]];
    const isJson = schema.type === "object" || schema.properties || isJsonType(textAt(encoding.contentType));
    return isJson && !isPlainValue(schema) ? [[name, { style: "json" }]] : [];
  });
  return Object.fromEntries(styles);
}

/** The caller may leave the whole body out, so none of its fields is required by itself. */
function asOptional({ resolve }: Reading, { name, schema, required }: Input): Input {
  if (!required) return { name, schema, required };
  const description =
    `${textAt(resolve(schema).description)} Required if any field of the body is given.`.trim();
  return { name, schema: { ...objectAt(schema), description }, required: false };
}

/**
 * The body's fields become parameters of their own, so that a rule says `amount` rather than `body.amount`.
 * A body that has no fields, or repeats a name, becomes one parameter.
 */
export function readRequestBody(reading: Reading, node: unknown, taken: string[]): RequestBody {
  const body = reading.resolve(node);
  const content = objectAt(body.content);
  if (Object.keys(content).length === 0) return { inputs: [] };
  const [body_format, mediaType] = chooseFormat(Object.keys(content));
  const { schema: stated = {}, encoding } = objectAt(content[mediaType]);
  const required = body.required === true;
  if (body_format !== "text" && isFile(reading, stated))
    throw new ConnectorError("Its body is a file, and a tool sends no files.");

  if (body_format === "multipart" && Object.keys(objectAt(stated)).length === 0) {
    throw new ConnectorError(
      "Its multipart body names no fields, so it is taken for an upload, and a tool sends no files.",
    );
  }

  const all = body_format === "text" ? [] : fieldsOf(reading, stated);
  const fields = body_format === "json" ? all : withoutFiles(reading, all);
  const body_styles = body_format === "form" ? formStyles(reading, fields, objectAt(encoding)) : {};
  const hasOwnType =
    ["json", "text"].includes(body_format) &&
    mediaType !== "application/json" &&
    new RegExp(MEDIA_TYPE_PATTERN).test(mediaType);
  const sending = {
    body_format,
    ...(hasOwnType && { content_type: mediaType }),
    ...(Object.keys(body_styles).length > 0 && { body_styles }),
  };

  const names = new Set([...taken, ...fields.map(({ name }) => name)]);
  if (fields.length > 0 && names.size === taken.length + fields.length) {
    const writable = fields.filter(({ schema }) => !reading.resolve(schema).readOnly);
    if (required) return { ...sending, inputs: writable };
    return { ...sending, inputs: writable.map((field) => asOptional(reading, field)), body_optional: true };
  }
  const name = taken.includes("body") ? "request_body" : "body";
  const schema =
    body_format === "text" ? { type: "string", description: `The whole body, as ${mediaType}.` } : stated;
  return { ...sending, inputs: [{ name, schema, required }], body_param: name };
}

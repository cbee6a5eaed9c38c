import type { JsonObject } from "@rulebench/policy-core";
import { assertBounded, textAt } from "../documents/json.js";
import { type ApiRequest, bodyFormatOf, checkApiRequest, METHODS } from "../http-api/request.js";
import { MAX_TOOL_CHARACTERS, type ToolDefinition } from "../mcp/tool-list.js";
import { ConnectorError } from "../outbound/index.js";
import { toInputSchema } from "./json-schema.js";
import { type Reading, readParameters } from "./parameters.js";
import { readRequestBody } from "./request-body.js";

export interface CustomApi extends ToolDefinition {
  readonly request: ApiRequest;
}

export interface Operation {
  readonly method: string;
  readonly path: string;
  /** The operation's own fields, with the parameters of its path in front of its own. */
  readonly fields: JsonObject;
  /** Set when its server is not the group's. */
  readonly base_url?: string | undefined;
}

export const LONGEST_NAME = 64;

/** A name that every model accepts for a function. */
function nameOf({ method, path, fields }: Operation): string {
  const clean = (text: string): string => (text.match(/[\w-]+/g) ?? []).join("_").slice(0, LONGEST_NAME);
  return clean(textAt(fields.operationId)) || clean(`${method.toLowerCase()} ${path}`);
}

/** What follows a `#` is never sent. Descriptions use it to list several operations on one path. */
const pathToSend = (path: string): string =>
  path
    .replace(/#.*/s, "")
    .replace(/\{[^{}]*\}|\s/g, (part) => (part.startsWith("{") ? part : encodeURIComponent(part)));

function bodyOf(reading: Reading, { method, fields }: Operation): unknown {
  if (!fields.requestBody || (method !== "GET" && method !== "HEAD")) return fields.requestBody;
  if (reading.resolve(fields.requestBody).required === true) return fields.requestBody;
  // Generators often write an empty one.
  if (readRequestBody(reading, fields.requestBody, []).body_optional) {
    reading.warn(`Its optional body is not offered, since a ${method} request cannot have one.`);
  }
  return undefined;
}

/** One operation as a tool. Throws, with the reason, if a Custom API cannot make its request. */
export function toCustomApi(reading: Reading, operation: Operation): CustomApi {
  const { fields, base_url } = operation;
  const method = METHODS.find((known) => known === operation.method);
  if (!method) throw new ConnectorError(`A tool's method is one of ${METHODS.join(", ")}.`);
  const path = pathToSend(operation.path);
  const parameters = readParameters(reading, path, fields.parameters);
  const namesIn = (where: string): string[] =>
    parameters.filter(({ place }) => place === where).map(({ name }) => name);
  const taken = parameters.map(({ name }) => name);
  const { inputs: bodyInputs, ...body } = readRequestBody(reading, bodyOf(reading, operation), taken);
  const styles = parameters.flatMap(({ name, style }) => (style ? [[name, style]] : []));
  const request: ApiRequest = {
    method,
    path,
    ...(base_url && { base_url }),
    ...(namesIn("query").length > 0 && { query_params: namesIn("query") }),
    ...(namesIn("header").length > 0 && { header_params: namesIn("header") }),
    ...(styles.length > 0 && { styles: Object.fromEntries(styles) }),
    ...(!body.body_format && bodyFormatOf({ method, path }) && { body_optional: true }),
    ...body,
  };
  const input_schema = toInputSchema(reading, [...parameters, ...bodyInputs]);
  checkApiRequest(request, input_schema);
  const texts = new Set(
    [fields.summary, fields.description].map((text) => textAt(text).trim()).filter(Boolean),
  );
  const tool = { name: nameOf(operation), description: [...texts].join("\n\n"), input_schema, request };
  assertBounded(tool, "Its schema", MAX_TOOL_CHARACTERS);
  return tool;
}

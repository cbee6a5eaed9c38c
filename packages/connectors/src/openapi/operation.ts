import { assertBounded, type JsonObject, listAt, objectAt, textAt } from "../documents/json.js";
import { type ApiRequest, checkApiRequest, isSettableHeader, placeholdersOf } from "../http-api/request.js";
import { MAX_TOOL_CHARACTERS, type ToolDefinition } from "../mcp/tool-list.js";
import { ConnectorError } from "../outbound/index.js";
import { toJsonSchema } from "./json-schema.js";
import { resolve } from "./references.js";
import { type Input, readRequestBody } from "./request-body.js";

export interface CustomApi extends ToolDefinition {
  readonly request: ApiRequest;
}

export interface Operation {
  readonly method: ApiRequest["method"];
  readonly path: string;
  /** The operation's own fields, with the parameters of its path in front of its own. */
  readonly fields: JsonObject;
}

interface Parameter extends Input {
  readonly place: string;
  readonly separator?: string | undefined;
}

function separatorOf({ style = "form", explode = style === "form" }: JsonObject): string | undefined {
  if (explode || style === "deepObject") return undefined;
  return style === "spaceDelimited" ? " " : style === "pipeDelimited" ? "|" : ",";
}

function readParameter(parameter: JsonObject): Parameter {
  const name = textAt(parameter.name);
  const place = textAt(parameter.in).toLowerCase();
  if (!name) throw new ConnectorError("One of its parameters has no name.");
  if (!["path", "query", "header", "cookie"].includes(place)) {
    throw new ConnectorError(`Its parameter ${name} is in "${place}", not in path, query, header or cookie.`);
  }
  if (parameter.content) throw new ConnectorError(`Its parameter ${name} has a content type of its own.`);
  const description = textAt(parameter.description);
  return {
    name,
    place,
    required: place === "path" || parameter.required === true,
    schema: { ...objectAt(parameter.schema), ...(description && { description }) },
    separator: place === "query" ? separatorOf(parameter) : undefined,
  };
}

function readParameters(document: JsonObject, { path, fields }: Operation): Parameter[] {
  const inPath = placeholdersOf(path).map((name) => ({ name, in: "path", schema: { type: "string" } }));
  const listed = [...inPath, ...listAt(fields.parameters)].map((node) =>
    readParameter(resolve(document, node)),
  );
  // A later entry for the same name and place overrides an earlier one.
  const latest = [...new Map(listed.map((entry) => [`${entry.place} ${entry.name}`, entry])).values()];
  const cookie = latest.find(({ place, required }) => place === "cookie" && required);
  if (cookie) throw new ConnectorError(`It needs the cookie ${cookie.name}, and cookies are not sent.`);
  const usable = latest.filter(
    ({ place, name }) =>
      place === "path" || place === "query" || (place === "header" && isSettableHeader(name)),
  );
  const names = usable.map(({ name }) => name);
  if (new Set(names).size < names.length) throw new ConnectorError("Two of its parameters share a name.");
  return usable;
}

/** A name that every model accepts for a function. */
function nameOf({ method, path, fields }: Operation): string {
  const clean = (text: string): string => (text.match(/[\w-]+/g) ?? []).join("_").slice(0, 64);
  return clean(textAt(fields.operationId)) || clean(`${method.toLowerCase()} ${path}`);
}

/** One operation as a tool. Throws, with the reason, if a Custom API cannot make its request. */
export function toCustomApi(document: JsonObject, operation: Operation): CustomApi {
  const { method, path, fields } = operation;
  const parameters = readParameters(document, operation);
  const namesIn = (where: string): string[] =>
    parameters.filter(({ place }) => place === where).map(({ name }) => name);
  const taken = parameters.map(({ name }) => name);
  const { inputs: bodyInputs = [], ...body } = readRequestBody(document, fields.requestBody, taken) ?? {};
  const separators = parameters.flatMap(({ name, separator }) => (separator ? [[name, separator]] : []));
  const request: ApiRequest = {
    method,
    path,
    ...(namesIn("query").length > 0 && { query_params: namesIn("query") }),
    ...(namesIn("header").length > 0 && { header_params: namesIn("header") }),
    ...(separators.length > 0 && { list_separators: Object.fromEntries(separators) }),
    ...body,
  };
  const inputs = [...parameters, ...bodyInputs];
  const input_schema = toJsonSchema(document, {
    type: "object",
    properties: Object.fromEntries(inputs.map(({ name, schema }) => [name, schema])),
    required: inputs.filter(({ required }) => required).map(({ name }) => name),
  });
  checkApiRequest(request, input_schema);
  const texts = new Set(
    [fields.summary, fields.description].map((text) => textAt(text).trim()).filter(Boolean),
  );
  const tool = { name: nameOf(operation), description: [...texts].join("\n\n"), input_schema, request };
  assertBounded(tool, "Its schema", MAX_TOOL_CHARACTERS);
  return tool;
}

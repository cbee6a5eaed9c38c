import type { JsonObject } from "@rulebench/policy-core";
import { upgradeFromTwoToThree } from "@scalar/openapi-upgrader/2.0-to-3.0";
import { listAt, objectAt, textAt } from "../documents/json.js";
import type { References } from "../documents/references.js";
import { ConnectorError } from "../outbound/index.js";

// The converter is handed a part at a time, so that a part that it cannot read spoils no other. It is never handed
// the definitions, and so leaves the references to them as they are.
function upgrade(part: JsonObject): JsonObject {
  return objectAt(upgradeFromTwoToThree(structuredClone({ swagger: "2.0", ...part })));
}

/** The servers and security schemes of a Swagger 2 description, as OpenAPI 3 writes them. */
export function upgradeSettings({
  host,
  basePath,
  schemes,
  security,
  securityDefinitions,
}: JsonObject): JsonObject {
  // Left to itself, the converter would choose http, and the secret would travel in clear.
  const isHttpOnly = listAt(schemes).includes("http") && !listAt(schemes).includes("https");
  return upgrade({
    host: textAt(host),
    basePath: textAt(basePath),
    schemes: [isHttpOnly ? "http" : "https"],
    security,
    securityDefinitions: Object.fromEntries(
      Object.entries(objectAt(securityDefinitions)).map(([name, each]) => [name, objectAt(each)]),
    ),
  });
}

function upgradeParameters(parameters: JsonObject[], consumes: string[]): JsonObject {
  const { paths } = upgrade({ paths: { "/": { post: { parameters, consumes } } } });
  return objectAt(objectAt(objectAt(paths)["/"]).post);
}

/** The converter keeps the schema and style of a query's parameter, and not of a form's field. */
function toFormBody(fields: JsonObject[], consumes: string[]): JsonObject {
  const asQuery = fields.map((field) => ({ ...field, in: "query" }));
  const upgraded = listAt(upgradeParameters(asQuery, []).parameters).map(objectAt);
  const byName = (read: (field: JsonObject) => unknown): JsonObject =>
    Object.fromEntries(upgraded.map((field) => [textAt(field.name), read(field)]));
  const required = upgraded.filter((field) => field.required === true).map(({ name }) => textAt(name));
  const properties = byName(({ schema, description }) => ({
    ...objectAt(schema),
    ...(textAt(description) && { description }),
  }));
  const media = { schema: { type: "object", properties, required }, encoding: byName((field) => field) };
  const types = consumes.filter((type) => /form/i.test(type));
  const content = (types.length > 0 ? types : ["application/x-www-form-urlencoded"]).map((type) => [
    type,
    media,
  ]);
  return { required: required.length > 0, content: Object.fromEntries(content) };
}

function checkParameter({ name, in: place, type, collectionFormat = "csv" }: JsonObject): void {
  if (!textAt(name) || !textAt(place))
    throw new ConnectorError('One of its parameters has no name, or no "in".');
  const formats = place === "query" || place === "formData" ? ["csv", "ssv", "pipes", "multi"] : ["csv"];
  if (type === "array" && !formats.includes(textAt(collectionFormat))) {
    throw new ConnectorError(
      `Its parameter ${name} is a list in the format ${JSON.stringify(collectionFormat)}, which OpenAPI 3 does not have.`,
    );
  }
}

/** A Swagger 2 operation, as OpenAPI 3 writes it. */
export function upgradeOperation(
  { resolve }: References,
  document: JsonObject,
  fields: JsonObject,
): JsonObject {
  const listed = listAt(fields.parameters).map(resolve);
  listed.forEach(checkParameter);
  const keyOf = ({ in: place, name }: JsonObject): string => (place === "body" ? place : `${place} ${name}`);
  const parameters = [...new Map(listed.map((each) => [keyOf(each), each])).values()];
  const stated = listAt(fields.consumes ?? document.consumes).map(textAt);
  const form = parameters.filter((each) => each.in === "formData");
  const others = parameters.filter((each) => each.in !== "formData");
  const upgraded = upgradeParameters(others, stated.length > 0 ? stated : ["application/json"]);
  const requestBody = form.length > 0 ? toFormBody(form, stated) : upgraded.requestBody;
  return { ...fields, parameters: upgraded.parameters, requestBody };
}

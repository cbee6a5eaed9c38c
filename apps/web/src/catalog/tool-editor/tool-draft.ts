import { asList, asSchema, type Property, propertiesOf, type Schema } from "../json-schema.js";
import type { ToolInput } from "../queries.js";

export type ApiRequest = NonNullable<ToolInput["request"]>;

/** `auto` is the path where that names the parameter, else the body or, with no body, the query. */
export type Place = "auto" | "query" | "header" | "body";

export interface Parameter extends Property {
  readonly place: Place;
}

/** A tool as its form holds it. `input_schema` keeps whatever the rows cannot show, such as `$defs`. */
export interface ToolDraft extends ToolInput {
  readonly input_schema: Schema;
  readonly parameters: readonly Parameter[];
}

function placeOf(name: string, request: ApiRequest | undefined): Place {
  if (request?.query_params?.includes(name)) return "query";
  if (request?.header_params?.includes(name)) return "header";
  return request?.body_param === name ? "body" : "auto";
}

export function toDraft({
  name,
  description,
  input_schema = { type: "object" },
  annotations,
  request,
}: ToolInput): ToolDraft {
  const parameters = propertiesOf(input_schema).map((property) => ({
    ...property,
    place: placeOf(property.name, request),
  }));
  return { name, description, input_schema, annotations, request, parameters };
}

/** The schema that the rows describe, with all that they cannot show left as it was. */
function toSchema(original: Schema, parameters: readonly Parameter[]): Schema {
  const written = asSchema(original.properties);
  const properties = parameters.map(({ name, schema }) => [
    name.trim(),
    // A property whose schema is `false` is forbidden, and its row is blank.
    written[name] === false && Object.keys(schema).length === 0 ? false : schema,
  ]);
  const required = [
    ...parameters.filter((parameter) => parameter.required).map(({ name }) => name.trim()),
    ...asList(original.required).filter((name) => !Object.hasOwn(written, String(name))),
  ];
  return {
    ...original,
    properties: properties.length > 0 || original.properties ? Object.fromEntries(properties) : undefined,
    required: required.length > 0 ? [...new Set(required)] : original.required && [],
  };
}

export function toInput({ parameters, ...draft }: ToolDraft): ToolInput {
  const namesIn = (wanted: Place): string[] | undefined => {
    const names = parameters.filter(({ place }) => place === wanted).map(({ name }) => name.trim());
    return names.length > 0 ? names : undefined;
  };
  return {
    ...draft,
    name: draft.name.trim(),
    input_schema: toSchema(draft.input_schema, parameters),
    request: draft.request && {
      ...draft.request,
      query_params: namesIn("query"),
      header_params: namesIn("header"),
      body_param: namesIn("body")?.[0],
    },
  };
}

/** What would be lost if the rows became a schema as they are. */
export function problemOf({ parameters }: ToolDraft): string | undefined {
  const names = parameters.map(({ name }) => name.trim());
  const repeated = names.find((name, index) => name && names.indexOf(name) < index);
  if (repeated) return `Two parameters are called ${repeated}.`;
  if (parameters.filter(({ place }) => place === "body").length > 1)
    return "Only one parameter can be the whole body.";
  return undefined;
}

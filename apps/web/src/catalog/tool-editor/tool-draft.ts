import { type Property, propertiesOf, type Schema } from "../json-schema.js";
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

export function toInput({ parameters, ...draft }: ToolDraft): ToolInput {
  const namesOf = (isWanted: (parameter: Parameter) => boolean): string[] | undefined => {
    const names = parameters.filter(isWanted).map(({ name }) => name.trim());
    return names.length > 0 ? names : undefined;
  };
  const properties = Object.fromEntries(parameters.map(({ name, schema }) => [name.trim(), schema]));
  return {
    ...draft,
    name: draft.name.trim(),
    input_schema: {
      ...draft.input_schema,
      properties: parameters.length > 0 || draft.input_schema.properties ? properties : undefined,
      required: namesOf(({ required }) => required),
    },
    request: draft.request && {
      ...draft.request,
      query_params: namesOf(({ place }) => place === "query"),
      header_params: namesOf(({ place }) => place === "header"),
      body_param: namesOf(({ place }) => place === "body")?.[0],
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

import type { JsonObject } from "@rulebench/policy-core";
import { listAt, objectAt, textAt } from "../documents/json.js";
import type { References } from "../documents/references.js";
import { isSettableHeader, placeholdersOf, STYLES, type Style } from "../http-api/request.js";
import { ConnectorError } from "../outbound/index.js";

/** What reading one operation needs. `warn` takes a sentence about something that its tool will lack. */
export interface Reading extends References {
  warn(sentence: string): void;
}

export interface Input {
  readonly name: string;
  readonly schema: unknown;
  readonly required: boolean;
}

export interface Parameter extends Input {
  readonly place: string;
  readonly style?: Style | undefined;
}

/** The group's secret and the body decide these, and OpenAPI says to ignore a parameter that names one. */
const SET_FOR_THE_CALLER = /^(authorization|content-type|content-length|host)$/i;

export const isJsonType = (mediaType: string): boolean => /^[^;]*[/+]json\s*(;|$)/i.test(mediaType);

export const isPlainValue = ({ type }: JsonObject): boolean =>
  [type].flat().every((each) => ["string", "number", "integer", "boolean", "null"].includes(textAt(each)));

/** Reads `style`, `explode` and `allowReserved`, of a parameter or of a form field's encoding. */
export function readStyle(
  name: string,
  { style: stated, explode, allowReserved }: JsonObject,
  usual: Style["style"],
): Style {
  const style = stated === undefined ? usual : STYLES.find((each) => each === stated);
  if (!style)
    throw new ConnectorError(`Its parameter ${name} has the unknown style ${JSON.stringify(stated)}.`);
  return {
    style,
    ...(typeof explode === "boolean" && { explode }),
    ...(allowReserved === true && { allow_reserved: true }),
  };
}

function readParameter({ resolve }: Reading, parameter: JsonObject): Parameter {
  const name = textAt(parameter.name);
  const place = textAt(parameter.in).toLowerCase();
  if (!name) throw new ConnectorError("One of its parameters has no name.");
  if (!["path", "query", "header", "cookie"].includes(place)) {
    throw new ConnectorError(`Its parameter ${name} is in "${place}", not in path, query, header or cookie.`);
  }
  const [mediaType = "", media = parameter] = Object.entries(objectAt(parameter.content))[0] ?? [];
  const description = textAt(parameter.description);
  const schema = { ...objectAt(objectAt(media).schema), ...(description && { description }) };
  const common = { name, place, schema, required: place === "path" || parameter.required === true };
  if (isJsonType(mediaType)) return { ...common, style: { style: "json" } };
  if (mediaType)
    return { ...common, schema: { type: "string", description: `${description} As ${mediaType}.`.trim() } };
  if (place === "cookie") return common;
  const style = readStyle(name, parameter, place === "query" ? "form" : "simple");
  const isUsual = !["label", "matrix"].includes(style.style) && !style.allow_reserved;
  return isUsual && isPlainValue(resolve(schema)) ? common : { ...common, style };
}

function canBeSent({ warn }: Reading, path: string, { name, place, required }: Parameter): boolean {
  if (place === "path") return placeholdersOf(path).includes(name);
  if (place === "query" || (place === "header" && isSettableHeader(name))) return true;
  if (place === "header" && SET_FOR_THE_CALLER.test(name)) return false;
  if (required) throw new ConnectorError(`It needs the ${place} ${name}, which a tool may not set.`);
  warn(`The optional ${place} ${name} is not offered.`);
  return false;
}

export function readParameters(reading: Reading, path: string, nodes: unknown): Parameter[] {
  const inPath = placeholdersOf(path).map((name) => ({ name, in: "path", schema: { type: "string" } }));
  const listed = [...inPath, ...listAt(nodes)].map((node) => readParameter(reading, reading.resolve(node)));
  // A later entry for the same name and place overrides an earlier one.
  const latest = [...new Map(listed.map((entry) => [`${entry.place} ${entry.name}`, entry])).values()];
  const usable = latest.filter((parameter) => canBeSent(reading, path, parameter));
  return usable.filter((parameter) => {
    const { name, place, required } = parameter;
    const namesakes = usable.filter((each) => each.name === name);
    if (parameter === (namesakes.find((each) => each.required) ?? namesakes[0])) return true;
    if (required) throw new ConnectorError(`Two of its required parameters share a name, ${name}.`);
    reading.warn(`The optional ${place} parameter ${name} is not offered, since another has its name.`);
    return false;
  });
}

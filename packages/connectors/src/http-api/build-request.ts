import { isObject, type JsonObject } from "../documents/json.js";
import { ConnectorError } from "../outbound/index.js";
import { type ApiRequest, bodyFormatOf, PLACEHOLDER, placeholdersOf } from "./request.js";

type Param = [name: string, value: unknown];

const isAbsent = (value: unknown): boolean => value === undefined || value === null;

function textOf(name: string, value: unknown): string {
  if (isAbsent(value)) throw new ConnectorError(`The parameter ${name} is missing.`);
  const items = [value].flat();
  if (items.some((item) => typeof item === "object" || /\p{Cs}/u.test(String(item)))) {
    throw new ConnectorError(`The parameter ${name} must be text, a number, a boolean or a list of those.`);
  }
  return items.join(",");
}

/** Fills the path so that a value stays inside its own segment, whatever it holds. */
function fillPath(template: string, params: Map<string, unknown>): string {
  const fill = (text: string): string =>
    text.replace(PLACEHOLDER, (_whole, name: string) => encodeURIComponent(textOf(name, params.get(name))));
  const [path = "", ...query] = template.split("?");
  const segments = path.split("/").map((segment) => {
    const filled = fill(segment);
    // No escaping protects these: a URL parser reads %2E%2E as a step up, too.
    if (filled !== segment && /^(\.|%2e){0,2}$/i.test(filled)) {
      throw new ConnectorError(`${segment} may not be empty, "." or "..", which would name another address.`);
    }
    return filled;
  });
  return [segments.join("/"), ...query.map(fill)].join("?");
}

/** Pairs for a query or a form. A list repeats its name, and an object's keys go in brackets. */
function toPairs([name, value]: Param): [string, string][] {
  if (isAbsent(value)) return [];
  if (typeof value !== "object") return [[name, String(value)]];
  return Object.entries(value as object).flatMap(([key, item]) =>
    toPairs([Array.isArray(value) && typeof item !== "object" ? name : `${name}[${key}]`, item]),
  );
}

function buildUrl(baseUrl: string, path: string, query: Param[], request: ApiRequest): URL {
  const url = new URL(`${baseUrl.replace(/\/+$/, "")}${path}`);
  const fixed = new Set(url.searchParams.keys());
  const separators = new Map(Object.entries(request.list_separators ?? {}));
  const pairs = query.flatMap(([name, value]) => {
    if (fixed.has(name)) throw new ConnectorError(`The path already sets ${name}, so a parameter may not.`);
    return toPairs([
      name,
      separators.has(name) && Array.isArray(value) ? value.join(separators.get(name)) : value,
    ]);
  });
  for (const [name, value] of pairs) url.searchParams.append(name, value);
  return url;
}

function buildHeaders(params: Param[]): Headers {
  const headers = new Headers({ accept: "application/json, */*;q=0.5" });
  for (const [name, value] of params.filter(([, given]) => !isAbsent(given))) {
    const text = textOf(name, value);
    if (/[^\x20-\x7e]/.test(text)) {
      throw new ConnectorError(
        `The parameter ${name} goes in a header, so it must be one line of ASCII text.`,
      );
    }
    headers.set(name, text);
  }
  return headers;
}

function encodeBody(format: "json" | "form", body: unknown): { type: string; text: string } {
  if (format === "json") return { type: "application/json", text: JSON.stringify(body) };
  if (!isObject(body)) throw new ConnectorError("The body of a form must be an object.");
  const text = new URLSearchParams(Object.entries(body).flatMap(toPairs)).toString();
  return { type: "application/x-www-form-urlencoded", text };
}

/** Puts each parameter where the request says. The rest make up the body or, if there is none, the query. */
export function buildRequest(
  baseUrl: string,
  request: ApiRequest,
  params: JsonObject,
): { url: URL; headers: Headers; body?: string } {
  const { query_params = [], header_params = [], body_param } = request;
  const given = new Map(Object.entries(params));
  const pick = (names: string[]): Param[] => [...given].filter(([name]) => names.includes(name));
  const placed = new Set([...placeholdersOf(request.path), ...query_params, ...header_params, body_param]);
  const rest = [...given].filter(([name]) => !placed.has(name));

  const format = bodyFormatOf(request);
  const query = [...pick(query_params), ...(format && !body_param ? [] : rest)];
  const url = buildUrl(baseUrl, fillPath(request.path, given), query, request);
  const headers = buildHeaders(pick(header_params));
  const content = body_param ? given.get(body_param) : Object.fromEntries(rest);
  if (!format || content === undefined) return { url, headers };
  const { type, text } = encodeBody(format, content);
  headers.set("content-type", type);
  return { url, headers, body: text };
}

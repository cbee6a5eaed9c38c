import type { JsonObject } from "@rulebench/policy-core";
import { ConnectorError } from "../outbound/index.js";
import { encodeBody } from "./encode-body.js";
import { type ApiRequest, bodyFormatOf, PLACEHOLDER, placeholdersOf } from "./request.js";
import { isAbsent, type Param, styleOf, toQuery, toText } from "./styles.js";

/** Fills the path so that a value stays inside its own segment, whatever it holds. */
function fillPath({ path: template, styles }: ApiRequest, params: Map<string, unknown>): string {
  const fill = (text: string): string =>
    text.replace(PLACEHOLDER, (_whole, name: string) =>
      toText(name, params.get(name), styleOf(styles, name), encodeURIComponent),
    );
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

function buildUrl(address: string, query: Param[], request: ApiRequest): URL {
  const url = new URL(address);
  const fixed = [...url.searchParams.keys()];
  const clash = query.find(([name]) => fixed.includes(name));
  if (clash) throw new ConnectorError(`The path already sets ${clash[0]}, so a parameter may not.`);
  const separators = new Map(Object.entries(request.list_separators ?? {}));
  const joined = query.map(
    ([name, value]): Param => [
      name,
      separators.has(name) && Array.isArray(value) ? value.join(separators.get(name)) : value,
    ],
  );
  const added = toQuery(joined, request.styles, [...fixed, ...(request.query_params ?? [])]);
  url.search = [url.search, added].filter(Boolean).join("&");
  return url;
}

function buildHeaders(params: Param[], request: ApiRequest): Headers {
  const headers = new Headers({ accept: "application/json, */*;q=0.5" });
  for (const [name, value] of params.filter(([, given]) => !isAbsent(given))) {
    const text = toText(name, value, styleOf(request.styles, name), String);
    if (/[^\x20-\x7e]/.test(text)) {
      throw new ConnectorError(
        `The parameter ${name} goes in a header, so it must be one line of ASCII text.`,
      );
    }
    headers.set(name, text);
  }
  return headers;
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
  const url = buildUrl(baseUrl.replace(/\/+$/, "") + fillPath(request, given), query, request);
  const headers = buildHeaders(pick(header_params), request);
  const content = body_param ? given.get(body_param) : Object.fromEntries(rest);
  const isLeftOut = body_param ? content === undefined : request.body_optional && rest.length === 0;
  if (!format || isLeftOut) return { url, headers };
  const { type, text } = encodeBody(format, content, request);
  headers.set("content-type", type);
  return { url, headers, body: text };
}

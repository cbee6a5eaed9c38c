import type { JsonObject } from "@rulebench/policy-core";
import { listAt, objectAt, textAt } from "../documents/json.js";
import type { References } from "../documents/references.js";
import { PLACEHOLDER } from "../http-api/request.js";

export const isAbsolute = (url: string): boolean => /^https?:\/\//i.test(url) && URL.canParse(url);

/** Each server's URL, with its variables at their defaults. */
function serverUrlsOf({ servers }: JsonObject): string[] {
  return listAt(servers)
    .map(objectAt)
    .map(({ url, variables }) =>
      textAt(url).replace(PLACEHOLDER, (whole, name: string) => {
        const value = objectAt(objectAt(variables)[name]).default;
        return typeof value === "string" || typeof value === "number" ? String(value) : whole;
      }),
    )
    .filter(Boolean);
}

/** The description's first server or, if that is no address and every operation has its own, the first of those. */
export function groupServerOf(document: JsonObject, operations: JsonObject[]): string {
  const [stated = ""] = serverUrlsOf(document);
  const own = operations.map((operation) => serverUrlsOf(operation)[0]);
  return isAbsolute(stated) || own.includes(undefined) ? stated : (own[0] ?? stated);
}

/**
 * Where an operation is sent, if not to the group's server. One on the same host is given as a path, so that it
 * follows the group to a test server.
 */
export function ownServerOf(operation: JsonObject, groupUrl: string): string | undefined {
  const urls = serverUrlsOf(operation);
  const [own] = urls;
  const bare = (url: string): string => url.replace(/\/$/, "");
  if (own === undefined || urls.map(bare).includes(bare(groupUrl))) return undefined;
  const isSameHost =
    isAbsolute(own) && isAbsolute(groupUrl) && new URL(own).origin === new URL(groupUrl).origin;
  return isSameHost ? new URL(own).pathname : own;
}

export function secretHeaderOf({ resolve }: References, { components, security }: JsonObject): string {
  const schemes = objectAt(objectAt(components).securitySchemes);
  const [name = ""] = [...Object.keys(objectAt(listAt(security)[0])), ...Object.keys(schemes)];
  const scheme = resolve(schemes[name]);
  return scheme.type === "apiKey" && scheme.in === "header" ? textAt(scheme.name) : "";
}

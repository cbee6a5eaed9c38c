import { type JsonObject, quoteLongIntegers } from "@rulebench/policy-core";
import { getDomain } from "tldts";
import { assertBounded, listAt, parseJsonOr } from "../documents/json.js";
import { ConnectorError, type Credentials, type Outbound } from "../outbound/index.js";
import { buildRequest } from "./build-request.js";
import type { ApiRequest } from "./request.js";

export interface CustomApiCall {
  readonly group: { readonly base_url: string } & Credentials;
  readonly tool: { readonly request: ApiRequest; readonly input_schema: JsonObject };
  readonly params: JsonObject;
}

async function readAnswer(response: Response): Promise<unknown> {
  const text = await response.text();
  if (!response.ok) throw new ConnectorError(`The API answered HTTP ${response.status}. ${text}`.trim());
  if (text === "") return null;
  if (!/[/+]json\s*(;|$)/i.test(response.headers.get("content-type") ?? "")) return text;
  const answer = parseJsonOr(quoteLongIntegers(text), () => {
    throw new ConnectorError("The API said that its answer is JSON, but it is not.");
  });
  assertBounded(answer, "The answer");
  return answer;
}

/** A secret for https://api.example.com also goes to https://upload.example.com, and to nobody else's server. */
function sharesSecret(group: URL, own: URL): boolean {
  const [first, second] = [group, own].map(({ hostname }) =>
    getDomain(hostname, { allowPrivateDomains: true }),
  );
  return own.origin === group.origin || (own.protocol === "https:" && first !== null && first === second);
}

/** Sends a Custom API's request once. Resolves to its JSON or text, and throws on a status outside 2xx. */
export async function callCustomApi(
  { group, tool, params }: CustomApiCall,
  outbound: Outbound,
  signal?: AbortSignal,
): Promise<unknown> {
  const missing = listAt(tool.input_schema.required).find((name) => !Object.hasOwn(params, String(name)));
  if (missing !== undefined) throw new ConnectorError(`The parameter ${missing} is missing.`);
  const own = tool.request.base_url;
  const baseUrl = own === undefined ? group.base_url : new URL(own, group.base_url).href;
  const { url, headers, body } = buildRequest(baseUrl, tool.request, params);
  const credentials = sharesSecret(new URL(group.base_url), url) ? outbound.credentials(group) : {};
  // Set last, so that no parameter replaces the group's credentials.
  for (const [name, value] of Object.entries(credentials)) headers.set(name, value);
  return readAnswer(await outbound.fetch(url, { method: tool.request.method, headers, body, signal }));
}

import type { JsonObject } from "@rulebench/policy-core";
import { type Static, type TArray, type TString, type TUnsafe, Type } from "@sinclair/typebox";
import { objectAt } from "../documents/json.js";
import { ConnectorError } from "../outbound/index.js";

export const METHODS = ["GET", "POST", "PUT", "PATCH", "DELETE", "HEAD", "OPTIONS"] as const;
const BODY_FORMATS = ["json", "form", "multipart", "text"] as const;
/** OpenAPI's styles, and `json` for a value that is sent as its JSON text. */
export const STYLES = [
  "simple",
  "label",
  "matrix",
  "form",
  "spaceDelimited",
  "pipeDelimited",
  "deepObject",
  "json",
] as const;

const Style = Type.Object(
  {
    style: Type.Unsafe<(typeof STYLES)[number]>({ type: "string", enum: [...STYLES] }),
    explode: Type.Optional(Type.Boolean({ description: "Left out, only `form` is exploded." })),
    allow_reserved: Type.Optional(
      Type.Boolean({ description: "Leaves characters such as / and : as they are." }),
    ),
  },
  { additionalProperties: false },
);
export type Style = Static<typeof Style>;

const styles = (description: string): TUnsafe<Record<string, Style>> =>
  Type.Unsafe({ type: "object", additionalProperties: Style, description });

export const MEDIA_TYPE_PATTERN = "^[\\w.+-]+/[\\w.+-]+( *;[ -~]*)?$";

const names = (description: string): TArray<TString> =>
  Type.Array(Type.String({ minLength: 1 }), { description });

export const ApiRequestSchema = Type.Object(
  {
    method: Type.Unsafe<(typeof METHODS)[number]>({ type: "string", enum: [...METHODS] }),
    path: Type.String({
      maxLength: 2000,
      description: "Follows the base URL. `{name}` stands for a parameter.",
    }),
    base_url: Type.Optional(
      Type.String({
        maxLength: 2000,
        description:
          "In place of the group's: an address, or a path on the group's host. Only an admin sets it.",
      }),
    ),
    query_params: Type.Optional(names("Sent in the query even when the request has a body.")),
    header_params: Type.Optional(names("Each is sent as the header of the same name.")),
    body_format: Type.Optional(
      Type.Unsafe<(typeof BODY_FORMATS)[number]>({
        type: "string",
        enum: [...BODY_FORMATS],
        description: "Left out, POST, PUT and PATCH send JSON, and other methods send no body.",
      }),
    ),
    content_type: Type.Optional(
      Type.String({
        maxLength: 200,
        pattern: MEDIA_TYPE_PATTERN,
        description: "For a JSON or text body that is not application/json or text/plain.",
      }),
    ),
    body_optional: Type.Optional(
      Type.Boolean({ description: "With none of its fields given, no body is sent." }),
    ),
    body_param: Type.Optional(
      Type.String({ minLength: 1, description: "The parameter that is the whole body." }),
    ),
    styles: Type.Optional(styles("How parameters of the path, the query and headers are written.")),
    body_styles: Type.Optional(styles("How the fields of a URL-encoded form are written.")),
    list_separators: Type.Optional(
      Type.Unsafe<Record<string, string>>({
        type: "object",
        additionalProperties: { type: "string" },
        description: "Query parameters whose list is joined into one value. Other lists repeat the name.",
      }),
    ),
  },
  { additionalProperties: false, description: "How a Custom API's parameters become an HTTP request." },
);

export type ApiRequest = Static<typeof ApiRequestSchema>;

export const PLACEHOLDER = /\{([^{}]+)\}/g;
export const HEADER_NAME_PATTERN = "^[A-Za-z0-9_.-]+$";
/** These say who is calling, where to, or how the message is framed: not for a model to choose. */
const RESERVED_HEADER =
  /^(authorization|cookie|host|connection|content-(length|type|encoding)|transfer-encoding|upgrade|expect|keep-alive|te|(proxy|x-forwarded|x-http-method).*)$/i;

export const isSettableHeader = (name: string): boolean =>
  new RegExp(HEADER_NAME_PATTERN).test(name) && !RESERVED_HEADER.test(name);

export const placeholdersOf = (path: string): string[] =>
  Array.from(path.matchAll(PLACEHOLDER), ([, name]) => String(name));

export function bodyFormatOf({ method, body_format, body_param }: ApiRequest): ApiRequest["body_format"] {
  return body_format ?? (body_param || ["POST", "PUT", "PATCH"].includes(method) ? "json" : undefined);
}

const isBaseUrl = (text: string): boolean =>
  /^(https?:\/\/[^/@]+(\/|$)|\/(?!\/))/i.test(text) &&
  !/[\s{}?#\\]/.test(text) &&
  URL.canParse(text, "http://host");

/** Throws if the request could never be sent, so that the mistake shows when it is saved. */
export function checkApiRequest(request: ApiRequest, inputSchema: JsonObject): void {
  const { method, path, query_params = [], header_params = [], body_param, base_url } = request;
  if (base_url !== undefined && !isBaseUrl(base_url)) {
    throw new ConnectorError(
      `Its server, ${base_url}, must be an http:// or https:// address with no user name or query, or a path that starts with /.`,
    );
  }
  if (!/^(\/|\?|$)/.test(path))
    throw new ConnectorError("The path must start with /. It follows the base URL.");
  if (/[{}#\\\s]/.test(path.replace(PLACEHOLDER, ""))) {
    throw new ConnectorError("The path may not hold a space, # or \\, and each { needs its }.");
  }
  if (/^[^?]*\/(\.|%2e){2}([/?]|$)/i.test(path)) {
    throw new ConnectorError("The path may not step above the base URL with /../.");
  }
  if (bodyFormatOf(request) && (method === "GET" || method === "HEAD")) {
    throw new ConnectorError(`A ${method} request cannot have a body.`);
  }
  if (request.body_format === "text" && !body_param) {
    throw new ConnectorError("A text body needs a body_param: the parameter that holds the text.");
  }
  const header = header_params.find((name) => !isSettableHeader(name));
  if (header !== undefined) throw new ConnectorError(`A parameter may not set the header ${header}.`);
  const named = [
    ...placeholdersOf(path),
    ...query_params,
    ...header_params,
    ...(body_param ? [body_param] : []),
  ];
  const stray = named.find((name) => !Object.hasOwn(objectAt(inputSchema.properties), name));
  if (stray !== undefined) {
    throw new ConnectorError(
      `The request uses the parameter ${stray}, which the input schema does not have.`,
    );
  }
}

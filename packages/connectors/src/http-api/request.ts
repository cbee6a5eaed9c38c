import { type Static, type TArray, type TString, Type } from "@sinclair/typebox";
import { type JsonObject, objectAt } from "../documents/json.js";
import { ConnectorError } from "../outbound/index.js";

export const METHODS = ["GET", "POST", "PUT", "PATCH", "DELETE", "HEAD"] as const;

const names = (description: string): TArray<TString> =>
  Type.Array(Type.String({ minLength: 1 }), { description });

export const ApiRequestSchema = Type.Object(
  {
    method: Type.Unsafe<(typeof METHODS)[number]>({ type: "string", enum: [...METHODS] }),
    path: Type.String({
      maxLength: 2000,
      description: "Follows the base URL. `{name}` stands for a parameter.",
    }),
    query_params: Type.Optional(names("Sent in the query even when the request has a body.")),
    header_params: Type.Optional(names("Each is sent as the header of the same name.")),
    body_format: Type.Optional(
      Type.Unsafe<"json" | "form">({
        type: "string",
        enum: ["json", "form"],
        description: "Left out, POST, PUT and PATCH send JSON, and other methods send no body.",
      }),
    ),
    body_param: Type.Optional(
      Type.String({ minLength: 1, description: "The parameter that is the whole body." }),
    ),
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

/** Throws if the request could never be sent, so that the mistake shows when it is saved. */
export function checkApiRequest(request: ApiRequest, inputSchema: JsonObject): void {
  const { method, path, query_params = [], header_params = [], body_param } = request;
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

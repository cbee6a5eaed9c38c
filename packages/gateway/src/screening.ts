import { isObject, type JsonObject } from "@rulebench/policy-core";
import {
  DECIDED_METHODS,
  type DecidedMethod,
  errorReply,
  INVALID_PARAMS,
  INVALID_REQUEST,
  isRequestId,
  PARSE_ERROR,
  type ToolCallRequest,
} from "./json-rpc.js";
import { repeatedKey } from "./json-text.js";

const ENVELOPE_KEYS = ["jsonrpc", "id", "method", "params"];
const CALL_KEYS = ["name", "arguments", "uri"];
/** Keys of a request's params that belong to the protocol, and say nothing of what is asked for. */
const PROTOCOL_KEYS = ["_meta", "task", "requestState", "inputResponses"];

const WANTED: Record<DecidedMethod, string> = {
  "tools/call": "the tool's name",
  "resources/read": "the resource's URI",
  "prompts/get": "the prompt's name",
};

export type Screened =
  | { readonly kind: "blank" }
  | { readonly kind: "call"; readonly request: ToolCallRequest }
  | { readonly kind: "other"; readonly text: string; readonly messages: readonly JsonObject[] }
  | { readonly kind: "rejected"; readonly problem: string; readonly reply?: JsonObject | JsonObject[] };

/**
 * Sorts a line from the client. The server's JSON parser is not ours, so a line goes on only if no
 * parser could find a tool call in it other than the one that we found.
 */
export function screen(line: string): Screened {
  const decoded = line.trim();
  if (decoded === "") return { kind: "blank" };

  let value: unknown;
  try {
    value = JSON.parse(decoded);
  } catch {
    return unreadable("it is not JSON");
  }
  // In valid JSON a carriage return is white space, but some servers start a new message there.
  const text = decoded.replaceAll("\r", " ");

  const messages: unknown[] = Array.isArray(value) ? value : [value];
  if (!messages.every(isObject)) return unreadable("it is not a JSON-RPC message", INVALID_REQUEST);
  const repeated = repeatedKey(text);
  if (repeated !== undefined) return rejected(value, `it has the key "${repeated}" twice`);
  const problem = messages.map(envelopeProblem).find(Boolean);
  if (problem) return rejected(value, problem);

  const method = DECIDED_METHODS.find((each) => messages.some((message) => message.method === each));
  if (!method) return { kind: "other", text, messages };
  if (!isObject(value)) return rejected(value, `a ${method} must be sent alone, not in a batch`);
  return screenCall(value, method, text);
}

function envelopeProblem(message: JsonObject): string | undefined {
  const { method } = message;
  if (method !== undefined && typeof method !== "string") return "its method is not a string";
  const meant = method && DECIDED_METHODS.find((each) => each === folded(method.replace(/[\s\0]/g, "")));
  if (meant && meant !== method) return `its method must be written "${meant}"`;
  return caseTwins([...ENVELOPE_KEYS, ...Object.keys(message)]);
}

function screenCall(message: JsonObject, method: DecidedMethod, text: string): Screened {
  const { id, params } = message;
  if (!isRequestId(id)) return rejected(message, `a ${method} needs an id, a string or a whole number`);
  const key = method === "resources/read" ? "uri" : "name";
  if (!isObject(params) || typeof params[key] !== "string") {
    return rejected(message, `params.${key} must be ${WANTED[method]}`, INVALID_PARAMS);
  }
  const args = params.arguments ?? {};
  if (!isObject(args)) return rejected(message, "params.arguments must be an object", INVALID_PARAMS);
  const twins = caseTwins([...CALL_KEYS, ...Object.keys(params)]) ?? caseTwins(Object.keys(args));
  if (twins) return rejected(message, twins, INVALID_PARAMS);

  const asked = Object.fromEntries(Object.entries(params).filter(([name]) => !PROTOCOL_KEYS.includes(name)));
  const call =
    method === "tools/call" ? { name: params[key], arguments: args } : { name: method, arguments: asked };
  return { kind: "call", request: { id, method, ...call, params, text } };
}

const folded = (text: string): string => text.toUpperCase().toLowerCase();

// Go's and .NET's parsers can match keys in any letter case, and let the last one win.
function caseTwins(keys: readonly string[]): string | undefined {
  const seen = new Map<string, string>();
  for (const key of keys) {
    const twin = seen.get(folded(key)) ?? key;
    if (twin !== key) return `a server could take the key "${key}" for "${twin}"`;
    seen.set(folded(key), key);
  }
  return undefined;
}

const sentence = (cause: string): string => `Rulebench did not pass this message on: ${cause}.`;

export function unreadable(cause: string, code: number = PARSE_ERROR): Screened {
  return { kind: "rejected", problem: sentence(cause), reply: errorReply(null, code, sentence(cause)) };
}

/** Answers each request in the message or batch. Notifications and responses get no answer. */
function rejected(value: unknown, cause: string, code: number = INVALID_REQUEST): Screened {
  const problem = sentence(cause);
  const replies = ([value].flat() as JsonObject[])
    .filter((message) => "id" in message && !("result" in message || "error" in message))
    .map(({ id }) => errorReply(id, code, problem));
  return { kind: "rejected", problem, reply: Array.isArray(value) && replies[0] ? replies : replies[0] };
}

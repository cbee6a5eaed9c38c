import { dig, type JsonObject } from "@rulebench/policy-core";

export type RequestId = string | number;

export const PARSE_ERROR = -32700;
export const INVALID_REQUEST = -32600;
export const METHOD_NOT_FOUND = -32601;
export const INVALID_PARAMS = -32602;

/** What brings a server's data to the model. The last two are decided as tools of those names. */
export const DECIDED_METHODS = ["tools/call", "resources/read", "prompts/get"] as const;
export type DecidedMethod = (typeof DECIDED_METHODS)[number];

/** A request to decide, which can be read in one way only. */
export interface ToolCallRequest {
  readonly id: RequestId;
  readonly method: DecidedMethod;
  readonly name: string;
  readonly arguments: JsonObject;
  readonly params: JsonObject;
  /** The request as the client wrote it, which is what the server is sent. */
  readonly text: string;
}

/** Where the gateway writes a message to one side. */
export type Send = (message: JsonObject | readonly JsonObject[]) => void;

export function isRequestId(id: unknown): id is RequestId {
  return typeof id === "string" || Number.isSafeInteger(id);
}

export function resultReply(id: RequestId, result: JsonObject): JsonObject {
  return { jsonrpc: "2.0", id, result };
}

export function errorReply(id: unknown, code: number, message: string): JsonObject {
  return { jsonrpc: "2.0", ...(isRequestId(id) && { id }), error: { code, message } };
}

/** A field that revision 2026-07-28 keeps in the `_meta` of params and results. */
export function metaField(holder: unknown, name: string): unknown {
  return dig(holder, "_meta", `io.modelcontextprotocol/${name}`);
}

/** The name that a client gives itself in `clientInfo`, which rules may take for an agent. */
export function hostNameIn(clientInfo: unknown): string {
  const name = dig(clientInfo, "name");
  return (typeof name === "string" && name.trim().slice(0, 200)) || "mcp-client";
}

/** Whether the request is of a revision with no `initialize`, where each one names its own. */
export function isStateless(request: ToolCallRequest): boolean {
  return metaField(request.params, "protocolVersion") !== undefined;
}

/** Tells the model why its call did not run. */
export function refusalReply(request: ToolCallRequest, reason: string): JsonObject {
  // A client that asked for a task, a resource or a prompt cannot read a tool's result, and would lose the reason.
  if (request.method !== "tools/call" || request.params.task !== undefined)
    return errorReply(request.id, INVALID_REQUEST, reason);
  return resultReply(request.id, {
    ...(isStateless(request) && { resultType: "complete" }),
    content: [{ type: "text", text: reason }],
    isError: true,
  });
}

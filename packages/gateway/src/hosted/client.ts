// Who is calling and on which revision, read from each request alone, so that any process can serve it.

import { randomUUID } from "node:crypto";
import { dig, type JsonObject } from "@rulebench/policy-core";
import { hostNameIn, metaField } from "../json-rpc.js";
import { canAsk } from "../questions.js";
import type { Exchange } from "./host.js";

export const STATELESS_REVISION = "2026-07-28";
export const HANDSHAKE_REVISIONS = ["2025-11-25", "2025-06-18", "2025-03-26"];

const HEADER_MISMATCH = -32020;
const UNSUPPORTED_REVISION = -32022;

export interface McpClient {
  readonly isStateless: boolean;
  readonly name: string;
  readonly canAsk: boolean;
  /** MCP's own session, which revision 2026-07-28 does not have. */
  readonly connection?: string | undefined;
}

/** A session's id holds what the client said in its handshake. That was only its word, so it needs no signature. */
export function newSessionId(handshake: unknown): string {
  const name = Buffer.from(hostNameIn(dig(handshake, "clientInfo"))).toString("base64url");
  return [randomUUID(), Number(canAsk(dig(handshake, "capabilities"))), name].join(".");
}

/** Undefined if it has a session id that we did not make. */
export function clientOf({ headers }: Exchange, { params }: JsonObject): McpClient | undefined {
  if (metaField(params, "protocolVersion") !== undefined) {
    const name = hostNameIn(metaField(params, "clientInfo"));
    return { isStateless: true, name, canAsk: canAsk(metaField(params, "clientCapabilities")) };
  }
  const id = headers["mcp-session-id"];
  if (id === undefined) return { isStateless: false, name: hostNameIn(undefined), canAsk: false };
  const [, connection, asks, encoded] = /^([\da-f-]{36})\.([01])\.([\w-]+)$/.exec(String(id)) ?? [];
  if (encoded === undefined) return undefined;
  const name = hostNameIn({ name: Buffer.from(encoded, "base64url").toString() });
  return { isStateless: false, name, canAsk: asks === "1", connection };
}

function decoded(header: unknown): unknown {
  const base64 = /^=\?base64\?(.*)\?=$/.exec(String(header))?.[1];
  return base64 === undefined ? header : Buffer.from(base64, "base64").toString();
}

/** The JSON-RPC error for a revision that we do not speak, or for headers that a proxy could read otherwise than the body. */
export function headerProblem(
  { headers }: Exchange,
  { id, method, params }: JsonObject,
): JsonObject | undefined {
  const inBody = metaField(params, "protocolVersion");
  const inHeader = headers["mcp-protocol-version"];
  const supported = [STATELESS_REVISION, ...HANDSHAKE_REVISIONS];
  const requested = inBody ?? (method === "initialize" ? undefined : inHeader);
  if (requested !== undefined && !(inBody ? [STATELESS_REVISION] : supported).includes(requested as string)) {
    const message = `Rulebench speaks MCP ${supported.join(", ")}.`;
    return { code: UNSUPPORTED_REVISION, message, data: { supported, requested } };
  }
  if (requested !== STATELESS_REVISION || id === undefined) return undefined;
  const expected = {
    "MCP-Protocol-Version": inBody,
    "Mcp-Method": method,
    ...(method === "tools/call" && { "Mcp-Name": dig(params, "name") }),
  };
  const [wrong] =
    Object.entries(expected).find(([name, value]) => decoded(headers[name.toLowerCase()]) !== value) ?? [];
  return wrong
    ? { code: HEADER_MISMATCH, message: `The header ${wrong} must say what the body says.` }
    : undefined;
}

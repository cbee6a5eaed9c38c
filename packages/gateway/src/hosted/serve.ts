import { dig, type JsonObject } from "@rulebench/policy-core";
import { errorReply, INVALID_REQUEST, isRequestId, METHOD_NOT_FOUND, resultReply } from "../json-rpc.js";
import { isNestedDeeperThan } from "../json-text.js";
import { screen } from "../screening.js";
import { answerAddress } from "./asking.js";
import { answerCall, cancelAddress } from "./calls.js";
import {
  clientOf,
  HANDSHAKE_REVISIONS,
  headerProblem,
  type McpClient,
  newSessionId,
  STATELESS_REVISION,
} from "./client.js";
import type { Exchange, Host, HttpReply } from "./host.js";
import { toolForClient } from "./wire-forms.js";

/** Long enough for the process that waits for a note to look. */
const NOTE_LASTS_MS = 10_000;
const LONGEST_SESSION = 500;
const MOST_LEVELS = 100;
const CAPABILITIES = { tools: {} };

const replyWith = (status: number, message: unknown): HttpReply => ({
  status,
  text: JSON.stringify(message),
});
const refuse = (status: number, id: unknown, why: string): HttpReply =>
  replyWith(status, errorReply(id, INVALID_REQUEST, why));

/** Passes on what another request is waiting for: a cancellation, or the response to a question. */
async function hear(
  { notes }: Host,
  client: McpClient,
  { id, method, params, result }: JsonObject,
): Promise<void> {
  if (method === "notifications/cancelled" && client.connection)
    await notes.leave(cancelAddress(client, dig(params, "requestId")), "", NOTE_LASTS_MS);
  if (method !== undefined) return;
  const action = ["accept", "decline"].find((each) => each === dig(result, "action"));
  await notes.leave(answerAddress(id), action ?? "cancel", NOTE_LASTS_MS);
}

async function resultOf(
  host: Host,
  client: McpClient,
  { method, params }: JsonObject,
): Promise<JsonObject | undefined> {
  if (method === "tools/list") return { tools: (await host.listTools(client.name)).map(toolForClient) };
  if (client.isStateless)
    return method === "server/discover"
      ? { supportedVersions: [STATELESS_REVISION], capabilities: CAPABILITIES }
      : undefined;
  if (method !== "initialize") return method === "ping" ? {} : undefined;
  const protocolVersion = HANDSHAKE_REVISIONS.find((each) => each === dig(params, "protocolVersion"));
  return {
    protocolVersion: protocolVersion ?? HANDSHAKE_REVISIONS[0],
    capabilities: CAPABILITIES,
    serverInfo: host.serverInfo,
  };
}

async function answerRequest(host: Host, client: McpClient, message: JsonObject): Promise<HttpReply> {
  const { id, method, params } = message;
  if (!isRequestId(id)) return refuse(400, null, "A request's id must be a string or a whole number.");
  const result = await resultOf(host, client, message);
  if (!result) {
    const error = errorReply(id, METHOD_NOT_FOUND, `Rulebench serves tools, and has no method ${method}.`);
    return replyWith(client.isStateless ? 404 : 200, error);
  }
  if (client.isStateless) {
    const _meta = { "io.modelcontextprotocol/serverInfo": host.serverInfo };
    return replyWith(
      200,
      resultReply(id, { ...result, resultType: "complete", ttlMs: 0, cacheScope: "private", _meta }),
    );
  }
  const reply = replyWith(200, resultReply(id, result));
  return method === "initialize" ? { ...reply, headers: { "mcp-session-id": newSessionId(params) } } : reply;
}

/** Answers one POST of MCP's streamable HTTP. It keeps nothing between requests but the host's notes. */
export async function serveMcp(host: Host, exchange: Exchange): Promise<HttpReply> {
  const screened = screen(exchange.body);
  if (screened.kind === "blank") return refuse(400, null, "The body must be a JSON-RPC message.");
  if (screened.kind === "rejected")
    return screened.reply ? replyWith(400, screened.reply) : refuse(400, null, screened.problem);
  if (screened.kind === "other" && screened.text.startsWith("["))
    return refuse(400, null, "Send one message in each request.");

  if (isNestedDeeperThan(MOST_LEVELS, exchange.body))
    return refuse(400, null, `The message is nested more than ${MOST_LEVELS} levels deep.`);

  const message = (screened.kind === "call" ? screened.request : screened.messages[0]) as JsonObject;
  const { id, method } = message;
  const error = headerProblem(exchange, message);
  if (error) return replyWith(400, { ...errorReply(id, 0, ""), error });
  const client = clientOf(exchange, message);
  if (!client) return refuse(404, id, "This session is not known. Send initialize again.");
  if ((exchange.headers["rulebench-session"]?.length ?? 0) > LONGEST_SESSION)
    return refuse(400, id, `The header Rulebench-Session may have at most ${LONGEST_SESSION} characters.`);

  if (screened.kind === "call" && method === "tools/call") {
    // We offer no tasks, so a request for one is an ordinary call.
    const request = { ...screened.request, params: { ...screened.request.params, task: undefined } };
    return { status: 200, text: await answerCall({ host, exchange, client, request }) };
  }
  if (id !== undefined && method !== undefined) return answerRequest(host, client, message);
  await hear(host, client, message);
  return { status: 202 };
}

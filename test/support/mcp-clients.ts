import {
  Client as StatelessClient,
  StreamableHTTPClientTransport as StatelessTransport,
} from "@modelcontextprotocol/client";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { ElicitRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { onTestFinished } from "vitest";

export const REVISIONS = ["2025-11-25", "2026-07-28"];

/**
 * The official SDK's client for a revision, connected over HTTP. With `onQuestion(message)`, it can ask its user.
 * Other options are its transport's.
 */
export async function mcpClient(
  url,
  { revision = REVISIONS[0], key, headers, name = "editor", onQuestion, ...options } = {},
) {
  const info = { name, version: "1" };
  const capabilities = onQuestion ? { elicitation: { form: {} } } : {};
  const isStateless = revision === "2026-07-28";
  const client = isStateless
    ? new StatelessClient(info, { capabilities, versionNegotiation: { mode: { pin: revision } } })
    : new Client(info, { capabilities });
  if (onQuestion)
    client.setRequestHandler(isStateless ? "elicitation/create" : ElicitRequestSchema, ({ params }) =>
      onQuestion(params.message),
    );
  const Transport = isStateless ? StatelessTransport : StreamableHTTPClientTransport;
  const requestInit = { headers: { ...(key && { authorization: `Bearer ${key}` }), ...headers } };
  onTestFinished(() => client.close());
  await client.connect(new Transport(new URL(url), { requestInit, ...options }));

  function call(tool, args = {}, { _meta, ...how } = {}) {
    const params = { name: tool, arguments: args, _meta };
    return isStateless ? client.callTool(params, how) : client.callTool(params, undefined, how);
  }
  const tools = async () => (await client.listTools()).tools;
  return {
    call,
    tools,
    text: async (...args) => (await call(...args)).content[0].text,
    names: async () => (await tools()).map((tool) => tool.name),
  };
}

/** A `fetch` that sends each request for `address` to the next of these servers, as a load balancer would. */
export function inTurn(address, servers) {
  let turn = 0;
  return (url, init) =>
    fetch(
      String(url).replace(address, () => servers[turn++ % servers.length].url),
      init,
    );
}

// MCP's streamable HTTP, on text. The SDK's transport parses each message and writes it anew, which rounds long numbers.
import { PassThrough } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { EventSourceParserStream } from "eventsource-parser/stream";
import { InputError, messageOf } from "../exit.js";
import { givenHeaders, type Message, statelessHeaders, statelessRevision } from "./http-headers.js";
import { log } from "./log.js";
import { STOP_AFTER_MS, STOP_SIGNALS, type Upstream } from "./upstream.js";

const INTERNAL_ERROR = -32603;
const REOPEN_AFTER_MS = 1000;
const GOODBYE_MS = 1000;

async function* messagesIn(response: Response): AsyncGenerator<string> {
  if (!response.body || !response.headers.get("content-type")?.startsWith("text/event-stream"))
    return yield response.text();
  const events = response.body
    .pipeThrough(new TextDecoderStream())
    .pipeThrough(new EventSourceParserStream());
  for await (const { event = "message", data } of events) if (event === "message") yield data;
}

function parsed(text: string): Message | undefined {
  try {
    const message = JSON.parse(text);
    return [message].flat()[0].jsonrpc === "2.0" ? message : undefined;
  } catch {
    return undefined;
  }
}

export function httpUpstream(address: string, headerLines: readonly string[]): Upstream {
  const url = URL.parse(address);
  if (!url?.protocol.startsWith("http") || url.username || url.password)
    throw new InputError(
      "--upstream must be an http:// or https:// address. Send credentials with --header.",
    );
  const shared = givenHeaders(headerLines);
  const output = new PassThrough();
  const inputSchemas = new Map<unknown, unknown>();
  const open = new Map<unknown, { done: Promise<void>; stream: AbortController }>();
  let end: (failure?: string) => void;
  const ended = new Promise<string | undefined>((resolve) => {
    end = resolve;
  }).finally(() => output.end());

  function request(method: string, more: [string, string][], init: RequestInit = {}): Promise<Response> {
    const headers = new Headers([...shared, ["accept", "application/json, text/event-stream"]]);
    for (const [name, value] of more) headers.set(name, value);
    // A redirect could take the given headers to someone else.
    return fetch(url as URL, { ...init, method, headers, redirect: "error" });
  }

  // In JSON a line break can only be white space.
  const pass = (text: string): void =>
    void (output.writable && output.write(`${text.replace(/[\r\n]/g, " ")}\n`));

  /** Passes on the response's messages, and gives whether one of them answers `asked`. */
  async function relay(response: Response, asked: Message = {}): Promise<boolean> {
    let isAnswered = false;
    for await (const text of messagesIn(response)) {
      const message = parsed(text);
      const isAnswer = asked.id !== undefined && message?.id === asked.id && message.method === undefined;
      if (!message || !(isAnswer || response.ok)) continue;
      const { protocolVersion, tools } = (isAnswer && message.result) || {};
      if (asked.method === "initialize" && protocolVersion)
        shared.set("mcp-protocol-version", protocolVersion);
      if (Array.isArray(tools)) for (const tool of tools) inputSchemas.set(tool?.name, tool?.inputSchema);
      isAnswered ||= isAnswer;
      pass(text);
    }
    return isAnswered;
  }

  /** The stream on which a server speaks unasked. It need not have one. */
  async function listen(): Promise<void> {
    for (let response = await request("GET", []); response.ok; response = await request("GET", [])) {
      await relay(response).catch(() => {});
      await sleep(REOPEN_AFTER_MS);
    }
  }

  async function post(body: string, message: Message, signal?: AbortSignal): Promise<void> {
    const { id, method, params } = message;
    const isRequest = id !== undefined && method !== undefined;
    try {
      const more = statelessRevision(message)
        ? statelessHeaders(message, inputSchemas.get(params?.name))
        : [];
      const response = await request("POST", [["content-type", "application/json"], ...more], {
        body,
        signal,
      });
      const session = response.headers.get("mcp-session-id");
      if (method === "initialize" && session) shared.set("mcp-session-id", session);
      if (await relay(response, isRequest ? message : {})) return;
      // The host starts the gateway again, and so a new session.
      if (response.status === 404 && shared.has("mcp-session-id"))
        setImmediate(end, "The server has ended the session.");
      if (!response.ok) throw new Error(`It answered HTTP ${response.status}.`);
      if (isRequest) throw new Error("It gave no answer.");
      if (method === "notifications/initialized") listen().catch(() => {});
    } catch (error) {
      if (signal?.aborted) return;
      const why = `The MCP server at ${url?.host} failed. ${messageOf((error as Error).cause ?? error)}`;
      log(why);
      if (isRequest)
        pass(JSON.stringify({ jsonrpc: "2.0", id, error: { code: INTERNAL_ERROR, message: why } }));
    }
  }

  async function close(): Promise<void> {
    if (shared.has("mcp-session-id"))
      await request("DELETE", [], { signal: AbortSignal.timeout(GOODBYE_MS) }).catch(() => {});
    end();
  }
  for (const signal of STOP_SIGNALS) process.on(signal, close);

  return {
    output,
    ended,
    async send(text) {
      const message: Message = JSON.parse(text);
      const { id, method, params } = message;
      if (id !== undefined && method !== undefined) {
        const stream = new AbortController();
        const done = post(text, message, stream.signal).finally(() => open.delete(id));
        open.set(id, { done, stream });
        return method === "initialize" ? done : undefined;
      }
      // With no handshake, closing a request's stream is what cancels it.
      const isStateless = !shared.has("mcp-protocol-version");
      if (method === "notifications/cancelled" && isStateless)
        return open.get(params?.requestId)?.stream.abort();
      await post(text, message, AbortSignal.timeout(STOP_AFTER_MS));
    },
    stop: () =>
      void Promise.race([Promise.all([...open.values()].map(({ done }) => done)), sleep(STOP_AFTER_MS)]).then(
        close,
      ),
  };
}

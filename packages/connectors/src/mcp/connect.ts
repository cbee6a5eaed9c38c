import type { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import {
  Client,
  type ClientOptions,
  ProtocolError,
  SdkError,
  SdkErrorCode,
  SdkHttpError,
  StreamableHTTPClientTransport,
} from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { ConnectorError, type Credentials, type Outbound } from "../outbound/index.js";

export interface StdioServer {
  readonly command: string;
  readonly args?: string[];
  readonly env?: Record<string, string>;
  readonly cwd?: string;
}

export type McpServer = StdioServer | ({ readonly url: string } & Credentials);

export interface McpConnection {
  /** Settles when client and server have agreed on a revision. */
  readonly ready: Promise<Client>;
  /** Words the SDK's failures for the person who set the server up. */
  explain(error: unknown): unknown;
  close(): Promise<void>;
}

const KEPT_OUTPUT = 16_000;
const SHOWN_OUTPUT = 600;
const GOODBYE_MS = 1000;
const STATELESS: ClientOptions = { versionNegotiation: { mode: { pin: "2026-07-28" } } };

type Transport = StdioClientTransport | StreamableHTTPClientTransport;

function createTransport(server: McpServer, outbound: Outbound): Transport {
  if ("command" in server) return new StdioClientTransport({ ...server, stderr: "pipe" });
  return new StreamableHTTPClientTransport(new URL(server.url), {
    fetch: outbound.fetch,
    redirectPolicy: "follow",
    requestInit: { headers: outbound.credentials(server) },
  });
}

const refusesHandshake = (error: unknown): boolean =>
  error instanceof ProtocolError || (error instanceof SdkHttpError && [400, 404].includes(error.data.status));

/**
 * Tries `initialize` first, and revision 2026-07-28 with a server that refuses it. The other order would start every
 * stdio server twice, and wait a minute for one that ignores what it does not know.
 */
export function connect(server: McpServer, outbound: Outbound, signal?: AbortSignal): McpConnection {
  let transport: Transport | undefined;
  let isClosed = false;
  // What a server writes to standard error stays out of our log, and is shown only if the server exits.
  let output = "";

  async function open(options?: ClientOptions): Promise<Client> {
    transport = createTransport(server, outbound);
    if (transport instanceof StdioClientTransport) {
      (transport.stderr as Readable).setEncoding("utf8").on("data", (text: string) => {
        output = (output + text).slice(-KEPT_OUTPUT);
      });
    }
    const client = new Client({ name: "rulebench", version: "0.2.0" }, options);
    await client.connect(transport, { signal });
    return client;
  }

  const ready = open().catch((refusal: unknown) => {
    if (isClosed || !refusesHandshake(refusal)) throw refusal;
    return open(STATELESS).catch((error: Error) => {
      if (!/method not found|protocol version/i.test((refusal as Error).message)) throw refusal;
      throw new ConnectorError(
        `Rulebench speaks MCP from revision 2024-11-05 to 2026-07-28, which this server does not. ${error.message}`,
      );
    });
  });

  function explain(error: unknown): unknown {
    if (error instanceof SdkHttpError && error.data.status >= 400) {
      return new ConnectorError(`The MCP server answered HTTP ${error.data.status}. ${error.message}`, {
        cause: error,
      });
    }
    if (error instanceof SdkError && error.code === SdkErrorCode.ConnectionClosed) {
      const lastWords = outbound.hideSecrets(output).trim().slice(-SHOWN_OUTPUT);
      return new ConnectorError(`The MCP server stopped.${lastWords && ` Its last output: ${lastWords}`}`);
    }
    const { syscall, code, issues } = error as NodeJS.ErrnoException & { issues?: unknown };
    if (syscall?.startsWith("spawn")) {
      return new ConnectorError(`The MCP server could not be started (${code}). Check its command and cwd.`);
    }
    return issues || error instanceof SyntaxError
      ? new ConnectorError("The server's answer is not an MCP message.")
      : error;
  }

  async function close(): Promise<void> {
    isClosed = true;
    if (transport instanceof StreamableHTTPClientTransport) {
      const goodbye = transport.terminateSession().catch(() => {});
      await Promise.race([goodbye, sleep(GOODBYE_MS, undefined, { ref: false })]);
    }
    await transport?.close();
  }

  return { ready, explain, close };
}

import type { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import {
  StreamableHTTPClientTransport,
  StreamableHTTPError,
} from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { ErrorCode, LATEST_PROTOCOL_VERSION, McpError } from "@modelcontextprotocol/sdk/types.js";
import { ConnectorError, type Credentials, type Outbound } from "../outbound/index.js";

export interface StdioServer {
  readonly command: string;
  readonly args?: string[];
  readonly env?: Record<string, string>;
  readonly cwd?: string;
}

export type McpServer = StdioServer | ({ readonly url: string } & Credentials);

export interface McpConnection {
  readonly client: Client;
  /** Settles when the server has answered `initialize`. */
  readonly ready: Promise<void>;
  /** Words the SDK's failures for the person who set the server up. */
  explain(error: unknown): unknown;
  close(): Promise<void>;
}

const KEPT_OUTPUT = 16_000;
const SHOWN_OUTPUT = 600;
const GOODBYE_MS = 1000;

function createTransport(
  server: McpServer,
  outbound: Outbound,
): StdioClientTransport | StreamableHTTPClientTransport {
  if ("command" in server) return new StdioClientTransport({ ...server, stderr: "pipe" });
  return new StreamableHTTPClientTransport(new URL(server.url), {
    fetch: outbound.fetch,
    redirectPolicy: "follow",
    requestInit: { headers: outbound.credentials(server) },
  });
}

/** Later revisions have no `initialize`, and a server that speaks only those refuses it. */
function explainRevision(error: Error): never {
  if (!/method not found|protocol version/i.test(error.message)) throw error;
  throw new ConnectorError(
    `Rulebench speaks MCP up to revision ${LATEST_PROTOCOL_VERSION}, which this server does not. ${error.message}`,
  );
}

export function connect(server: McpServer, outbound: Outbound, signal?: AbortSignal): McpConnection {
  const transport = createTransport(server, outbound);
  const client = new Client({ name: "rulebench", version: "0.1.0" });

  // What a server writes to standard error stays out of our log, and is shown only if the server exits.
  let output = "";
  if (transport instanceof StdioClientTransport) {
    (transport.stderr as Readable).setEncoding("utf8").on("data", (text: string) => {
      output = (output + text).slice(-KEPT_OUTPUT);
    });
  }

  function explain(error: unknown): unknown {
    if (error instanceof StreamableHTTPError && Number(error.code) >= 400) {
      return new ConnectorError(`The MCP server answered HTTP ${error.code}. ${error.message}`, {
        cause: error,
      });
    }
    if (error instanceof McpError && error.code === ErrorCode.ConnectionClosed) {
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
    if (transport instanceof StreamableHTTPClientTransport) {
      const goodbye = transport.terminateSession().catch(() => {});
      await Promise.race([goodbye, sleep(GOODBYE_MS, undefined, { ref: false })]);
    }
    await client.close();
  }

  return { client, ready: client.connect(transport, { signal }).catch(explainRevision), explain, close };
}

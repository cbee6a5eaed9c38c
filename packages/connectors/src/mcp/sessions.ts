import { StreamableHTTPError } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { CallToolResultSchema, ToolListChangedNotificationSchema } from "@modelcontextprotocol/sdk/types.js";
import type { JsonObject } from "../documents/json.js";
import { ConnectorError, type Outbound } from "../outbound/index.js";
import { connect, type McpConnection, type McpServer } from "./connect.js";
import { readResult } from "./read-result.js";
import { callAsTask, listTaskTools } from "./tasks.js";

export interface McpCall {
  /** Calls with the same owner and server share a session, and so whatever the server remembers in it. */
  readonly owner: string;
  readonly server: McpServer;
  readonly tool: string;
  readonly params: JsonObject;
  readonly signal: AbortSignal;
}

export interface McpSessions {
  /** Resolves to the tool's answer as JSON. A result with `isError` is thrown. */
  call(call: McpCall): Promise<unknown>;
  close(): Promise<void>;
}

interface Session {
  readonly key: string;
  readonly connection: McpConnection;
  calls: number;
  /** Read at the first call, and again once the server says that its tools have changed. */
  taskTools?: Set<unknown>;
  idleTimer?: NodeJS.Timeout;
}

/** The caller's signal ends a call. The SDK's own limit of a minute must not come first. */
const LONGEST_CALL_MS = 3_600_000;

/** Keeps servers connected between calls, since starting one takes far longer than most tools do. */
export function createMcpSessions(outbound: Outbound, { idleMs = 120_000 } = {}): McpSessions {
  const current = new Map<string, Session>();
  const open = new Set<Session>();
  let closed = false;

  /** Later calls get a new session. Those under way finish on this one. */
  function retire(session: Session): void {
    if (current.get(session.key) === session) current.delete(session.key);
  }

  async function end(session: Session): Promise<void> {
    retire(session);
    clearTimeout(session.idleTimer);
    await session.connection.close();
    open.delete(session);
  }

  function start(key: string, server: McpServer): Session {
    if (closed) throw new ConnectorError("Rulebench is shutting down.");
    const session: Session = { key, connection: connect(server, outbound), calls: 0 };
    session.connection.client.onclose = (): void => retire(session);
    session.connection.client.setNotificationHandler(ToolListChangedNotificationSchema, () => {
      session.taskTools = undefined;
    });
    session.connection.ready.catch(() => retire(session));
    current.set(key, session);
    open.add(session);
    return session;
  }

  async function callOn(session: Session, { tool, params, signal }: McpCall): Promise<unknown> {
    const { client, ready, explain } = session.connection;
    session.calls++;
    clearTimeout(session.idleTimer);
    try {
      await ready;
      const request = { method: "tools/call", params: { name: tool, arguments: params } } as const;
      const options = { signal, timeout: LONGEST_CALL_MS };
      session.taskTools ??= await listTaskTools(client, signal);
      if (session.taskTools.has(tool)) return readResult(await callAsTask(client, request, options));
      return readResult(await client.request(request, CallToolResultSchema, options));
    } catch (error) {
      signal.throwIfAborted();
      if (error instanceof StreamableHTTPError) retire(session);
      throw explain(error);
    } finally {
      if (--session.calls === 0) {
        const wait = current.get(session.key) === session ? idleMs : 0;
        session.idleTimer = setTimeout(() => void end(session), wait).unref();
      }
    }
  }

  return {
    async call(call: McpCall): Promise<unknown> {
      const key = JSON.stringify([call.owner, call.server]);
      const session = current.get(key);
      if (!session) return callOn(start(key, call.server), call);
      try {
        return await callOn(session, call);
      } catch (error) {
        // 404 means that the server has forgotten the session, and did not run the tool. Nothing else is retried.
        const { cause } = error as Error;
        if (!(cause instanceof StreamableHTTPError && cause.code === 404)) throw error;
        return callOn(current.get(key) ?? start(key, call.server), call);
      }
    },
    async close(): Promise<void> {
      closed = true;
      await Promise.all([...open].map(end));
    },
  };
}

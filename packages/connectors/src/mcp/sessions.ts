import {
  type CallToolResult,
  type Client,
  type Progress,
  SdkHttpError,
  type Tool,
} from "@modelcontextprotocol/client";
import type { JsonObject } from "@rulebench/policy-core";
import { objectAt } from "../documents/json.js";
import { ConnectorError, type Outbound } from "../outbound/index.js";
import { connect, type McpConnection, type McpServer } from "./connect.js";
import { type McpTool, readMcpTools, readPages } from "./list-tools.js";
import { readResult, withExactNumbers } from "./read-result.js";
import { callAsTask, offersTasks, runsOnlyAsTask } from "./tasks.js";

interface McpRequest {
  /** Requests with the same owner and server share a session, and so whatever the server remembers in it. */
  readonly owner: string;
  readonly server: McpServer;
  readonly signal: AbortSignal;
}

export interface McpCall extends McpRequest {
  readonly tool: string;
  readonly params: JsonObject;
  readonly traceparent?: string | undefined;
  readonly onProgress?: ((progress: Progress) => void) | undefined;
  /** Is shown the tools of the very session that will take the call, and throws to stop it. */
  readonly beforeSending?: (tools: readonly McpTool[]) => Promise<void>;
}

export interface McpSessions {
  /** Resolves to the tool's answer as JSON. A result with `isError` is thrown. */
  call(call: McpCall): Promise<unknown>;
  /** Resolves to the result as MCP has it. */
  relay(call: McpCall): Promise<CallToolResult>;
  /** What the server lists now. */
  tools(request: McpRequest): Promise<readonly McpTool[]>;
  close(): Promise<void>;
}

interface Listing {
  readonly entries: readonly unknown[];
  readonly readAt: number;
  tools?: readonly McpTool[];
}

interface Session {
  readonly key: string;
  readonly connection: McpConnection;
  requests: number;
  listing?: Listing | undefined;
  idleTimer?: NodeJS.Timeout;
}

/** The caller's signal ends a call. The SDK's own limit of a minute must not come first. */
const LONGEST_CALL_MS = 3_600_000;
/** Many servers never say that their tools have changed. */
const LISTING_LASTS_MS = 30_000;

async function listingOf(session: Session, client: Client, signal: AbortSignal): Promise<Listing> {
  const readAt = performance.now();
  if (!session.listing || readAt - session.listing.readAt > LISTING_LASTS_MS)
    session.listing = { entries: await readPages(client, signal), readAt };
  return session.listing;
}

function toolsIn(listing: Listing): readonly McpTool[] {
  listing.tools ??= readMcpTools(listing.entries);
  return listing.tools;
}

async function send(session: Session, client: Client, call: McpCall): Promise<CallToolResult> {
  const { tool: name, signal, traceparent, beforeSending } = call;
  // From revision 2026-07-28, a tool's schema says which arguments are repeated in headers.
  const needsListing = beforeSending || offersTasks(client) || client.getProtocolEra() === "modern";
  const listing = needsListing ? await listingOf(session, client, signal) : undefined;
  if (listing) await beforeSending?.(toolsIn(listing));
  const entry = objectAt(listing?.entries.find((each) => objectAt(each).name === name));

  const trace = traceparent === undefined ? undefined : { traceparent };
  const params = { name, arguments: call.params, _meta: trace };
  const options = { signal, timeout: LONGEST_CALL_MS, onprogress: call.onProgress, headers: trace };
  if (offersTasks(client) && runsOnlyAsTask(entry)) return callAsTask(client, params, options);
  const toolDefinition = { name, inputSchema: objectAt(entry.inputSchema) } as Tool;
  return client.callTool(params, { toolDefinition, ...options });
}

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
    const session: Session = { key, connection: connect(server, outbound), requests: 0 };
    session.connection.ready.then(
      (client) => {
        client.onclose = (): void => retire(session);
        client.setNotificationHandler("notifications/tools/list_changed", () => {
          session.listing = undefined;
        });
      },
      () => retire(session),
    );
    current.set(key, session);
    open.add(session);
    return session;
  }

  type Work<Result> = (session: Session, client: Client) => Promise<Result>;

  async function use<Result>(session: Session, signal: AbortSignal, work: Work<Result>): Promise<Result> {
    session.requests++;
    clearTimeout(session.idleTimer);
    try {
      return await work(session, await session.connection.ready);
    } catch (error) {
      signal.throwIfAborted();
      if (error instanceof SdkHttpError) retire(session);
      throw session.connection.explain(error);
    } finally {
      if (--session.requests === 0) {
        const wait = current.get(session.key) === session ? idleMs : 0;
        session.idleTimer = setTimeout(() => void end(session), wait).unref();
      }
    }
  }

  async function inSession<Result>(
    { owner, server, signal }: McpRequest,
    work: Work<Result>,
  ): Promise<Result> {
    const key = JSON.stringify([owner, server]);
    const session = current.get(key);
    if (!session) return use(start(key, server), signal, work);
    try {
      return await use(session, signal, work);
    } catch (error) {
      // 404 means that the server has forgotten the session, and did not run the tool. Nothing else is retried.
      const { cause } = error as Error;
      if (!(cause instanceof SdkHttpError && cause.data.status === 404)) throw error;
      return use(current.get(key) ?? start(key, server), signal, work);
    }
  }

  const relay = async (call: McpCall): Promise<CallToolResult> =>
    withExactNumbers(await inSession(call, (session, client) => send(session, client, call)));

  return {
    relay,
    call: async (call) => readResult(await relay(call)),
    tools: (request) =>
      inSession(request, async (_session, client) => readMcpTools(await readPages(client, request.signal))),
    async close(): Promise<void> {
      closed = true;
      await Promise.all([...open].map(end));
    },
  };
}

import {
  type A2aConversation,
  builtIns,
  ConnectorError,
  callCustomApi,
  callPluginTool,
  type McpServer,
  type Outbound,
  type PluginContext,
  startA2aConversation,
} from "@rulebench/connectors";
import { holdsLongInteger } from "@rulebench/policy-core";
import { invalid, notFound } from "../requests/index.js";
import type { Service } from "../runtime/index.js";
import { addressesOf } from "./addresses.js";
import { reach } from "./reach.js";
import { type Catalog, type ConnectedPack, packIn, readCatalog, toolIn } from "./read-catalog.js";
import type { PackConnection, Tool } from "./schemas.js";
import { mcpSessionsOf, pluginOf, stdioServer } from "./sources.js";
import { meansOf } from "./workspace-access.js";

export interface CatalogCall {
  readonly workspace_id: string;
  /** By its id, or by its name and, where two packs have that name, its pack's name. */
  readonly tool: { readonly id: string } | { readonly name: string; readonly pack?: string | undefined };
  readonly params: Record<string, unknown>;
  /** The tool as it was reviewed. If it points elsewhere by now, it is not called. */
  readonly reviewed?: { readonly endpoint?: string };
  readonly signal?: AbortSignal | undefined;
  readonly traceparent?: string | undefined;
  readonly timeoutMs?: number | undefined;
  /** Keeps what a plugin that writes leaves for people. Without it such a tool fails. */
  readonly saveRecord?: PluginContext["saveRecord"];
  /** By pack id. Calls that share this map can reply to an A2A agent's questions. */
  readonly a2aConversations?: Map<string, A2aConversation>;
}

const DEFAULT_TIMEOUT_MS = 30_000;
const TOO_LONG = "has a whole number too long to pass on exactly. It must be sent as a string.";

function findTool(catalog: Catalog, wanted: CatalogCall["tool"]): Tool {
  if ("id" in wanted) return toolIn(catalog, wanted.id);
  const found = catalog.tools.filter(
    ({ name, pack }) => name === wanted.name && pack === (wanted.pack || pack),
  );
  if (found.length > 1) {
    throw invalid(
      "pack",
      `${wanted.name} is in the packs ${found.map(({ pack }) => pack).join(", ")}. Name one.`,
    );
  }
  if (!found[0]) throw notFound(wanted.pack ? `tool of ${wanted.pack} called` : "tool", wanted.name);
  return found[0];
}

const keepNoRecord = (): Promise<never> =>
  Promise.reject(new ConnectorError("This call may not write a record."));

/** Where an MCP pack's calls go, if the workspace may send them there. */
export async function mcpServerOf(
  service: Service,
  workspaceId: string,
  connection: PackConnection,
): Promise<McpServer | undefined> {
  const { outbound, sources } = await meansOf(service, workspaceId);
  if (connection.kind === "mcp_stdio") return stdioServer(sources, connection.server);
  if (connection.kind !== "mcp_http") return undefined;
  // Sessions serve every workspace, so they read any secret.
  outbound.credentials(connection);
  return connection;
}

function withTrace(outbound: Outbound, traceparent: string | undefined): Outbound {
  if (traceparent === undefined) return outbound;
  return {
    ...outbound,
    fetch(input, init) {
      const headers = new Headers(init?.headers ?? (input as Request).headers);
      headers.set("traceparent", traceparent);
      return outbound.fetch(input, { ...init, headers });
    },
  };
}

export async function sendCall(
  service: Service,
  { id: owner, connection }: ConnectedPack,
  { name: tool, request, input_schema }: Tool,
  {
    workspace_id,
    params,
    traceparent,
    saveRecord = keepNoRecord,
    a2aConversations,
  }: Omit<CatalogCall, "tool">,
  signal: AbortSignal,
): Promise<unknown> {
  const server = await mcpServerOf(service, workspace_id, connection);
  if (server) return mcpSessionsOf(service).call({ owner, server, tool, params, traceparent, signal });
  const means = await meansOf(service, workspace_id);
  const outbound = withTrace(means.outbound, traceparent);
  const context = { outbound, signal, saveRecord };
  switch (connection.kind) {
    case "a2a": {
      const converse = a2aConversations?.get(owner) ?? startA2aConversation(connection, outbound);
      a2aConversations?.set(owner, converse);
      return converse(params, signal);
    }
    case "plugin":
      return callPluginTool(
        pluginOf(means.sources, connection.plugin),
        { tool, params, config: connection.config },
        context,
      );
    case "built_in":
      return callPluginTool(builtIns, { tool, params, config: {} }, context);
  }
  if (connection.kind !== "custom_api" || !request) {
    throw new ConnectorError(`${tool} cannot be called from here: its pack is a list, with no connection.`);
  }
  return callCustomApi({ group: connection, tool: { request, input_schema }, params }, outbound, signal);
}

export function requireExactParams(name: string, params: unknown): void {
  if (holdsLongInteger(params)) throw new ConnectorError(`${name} was not called: a parameter ${TOO_LONG}`);
}

export function exactAnswer<Answer>(name: string, answer: Answer): Answer {
  if (holdsLongInteger(answer)) throw new ConnectorError(`${name} ran, but its answer ${TOO_LONG}`);
  return answer;
}

/**
 * Really calls a tool of any kind, once, and resolves to its answer as JSON. It applies no tool rule and
 * records nothing: that is for the caller. A failure or a time-out is a `tool_failed` error.
 */
export async function callCatalogTool(service: Service, call: CatalogCall): Promise<unknown> {
  const catalog = await readCatalog(service, call.workspace_id);
  const tool = findTool(catalog, call.tool);
  const bounds = { subject: tool.name, timeoutMs: call.timeoutMs ?? DEFAULT_TIMEOUT_MS, signal: call.signal };
  const pack = packIn(catalog, tool.pack_id);
  const endpoint = call.reviewed && (await addressesOf(service, call.workspace_id)).endpointOf(tool, pack);
  return reach(service, bounds, async (signal) => {
    if (endpoint !== call.reviewed?.endpoint)
      throw new ConnectorError(
        `${tool.name} was not called: its address has changed since the run was queued.`,
      );
    requireExactParams(tool.name, call.params);
    return exactAnswer(tool.name, await sendCall(service, pack, tool, call, signal));
  });
}

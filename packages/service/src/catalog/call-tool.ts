import {
  type A2aConversation,
  builtIns,
  ConnectorError,
  callCustomApi,
  callPluginTool,
  type PluginContext,
  startA2aConversation,
} from "@rulebench/connectors";
import { holdsLongInteger } from "@rulebench/policy-core";
import { invalid, notFound } from "../requests/index.js";
import type { Service } from "../runtime/index.js";
import { addressesOf } from "./addresses.js";
import { reach } from "./reach.js";
import { type Catalog, type ConnectedPack, packIn, readCatalog, toolIn } from "./read-catalog.js";
import type { Tool } from "./schemas.js";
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

async function send(
  service: Service,
  { id: owner, connection }: ConnectedPack,
  { name: tool, request, input_schema }: Tool,
  { workspace_id, params, saveRecord = keepNoRecord, a2aConversations }: CatalogCall,
  signal: AbortSignal,
): Promise<unknown> {
  const { outbound, sources } = await meansOf(service, workspace_id);
  const context = { outbound, signal, saveRecord };
  switch (connection.kind) {
    case "mcp_stdio":
    case "mcp_http": {
      // Sessions serve every workspace, so they read any secret.
      if (connection.kind === "mcp_http") outbound.credentials(connection);
      const server = connection.kind === "mcp_http" ? connection : stdioServer(sources, connection.server);
      return mcpSessionsOf(service).call({ owner, server, tool, params, signal });
    }
    case "a2a": {
      const converse = a2aConversations?.get(owner) ?? startA2aConversation(connection, outbound);
      a2aConversations?.set(owner, converse);
      return converse(params, signal);
    }
    case "plugin":
      return callPluginTool(
        pluginOf(sources, connection.plugin),
        { tool, params, config: connection.config },
        context,
      );
    case "built_in":
      return callPluginTool(builtIns, { tool, params, config: {} }, context);
  }
  if (connection.kind === "listed" || !request) {
    throw new ConnectorError(`${tool} cannot be called from here: its pack is a list, with no connection.`);
  }
  return callCustomApi({ group: connection, tool: { request, input_schema }, params }, outbound, signal);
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
    if (holdsLongInteger(call.params))
      throw new ConnectorError(`${tool.name} was not called: a parameter ${TOO_LONG}`);
    const answer = await send(service, pack, tool, call, signal);
    if (holdsLongInteger(answer)) throw new ConnectorError(`${tool.name} ran, but its answer ${TOO_LONG}`);
    return answer;
  });
}

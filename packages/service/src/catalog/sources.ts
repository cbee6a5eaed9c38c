import {
  ConnectorError,
  createMcpSessions,
  createOutbound,
  loadPlugins,
  type Plugin,
  readMcpConfig,
  type StdioServer,
} from "@rulebench/connectors";
import { type Environment, outboundOf, perService } from "../runtime/index.js";

/** What only the operator can add, since each runs code on the server. */
export interface Sources {
  readonly servers: ReadonlyMap<string, StdioServer>;
  readonly plugins: readonly Plugin[];
  /** Why a workspace may not use a server. */
  readonly refusalOf?: (server: string) => ConnectorError | undefined;
}

export async function readSources(env: Environment): Promise<Sources> {
  const config = env.RULEBENCH_MCP_CONFIG?.trim();
  const files = (env.RULEBENCH_PLUGINS ?? "").split(",").map((file) => file.trim());
  return {
    servers: config ? await readMcpConfig(config, createOutbound(env)) : new Map(),
    plugins: await loadPlugins(files.filter(Boolean)),
  };
}

export const sourcesOf = perService(({ settings }) => readSources(settings.env));
export const mcpSessionsOf = perService((service) => createMcpSessions(outboundOf(service)));

export function stdioServer({ servers, refusalOf }: Sources, name: string): StdioServer {
  const server = servers.get(name);
  if (server) return server;
  throw (
    refusalOf?.(name) ??
    new ConnectorError(
      `There is no MCP server called ${name}. Add it to the file that RULEBENCH_MCP_CONFIG names, and restart the server.`,
    )
  );
}

export const pluginIsMissing = (id: string): string =>
  `There is no plugin called ${id}. Add its file to RULEBENCH_PLUGINS, and restart the server.`;

export function pluginOf({ plugins }: Sources, id: string): Plugin {
  const plugin = plugins.find((each) => each.id === id);
  if (plugin) return plugin;
  throw new ConnectorError(pluginIsMissing(id));
}

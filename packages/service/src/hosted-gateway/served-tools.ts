import { joinedName } from "@rulebench/gateway";
import { accessOf } from "../access/index.js";
import { type ConnectedPack, readCatalog } from "../catalog/read-catalog.js";
import type { Tool } from "../catalog/schemas.js";
import type { Caller } from "../requests/index.js";
import { cachedPerWorkspace, type Service } from "../runtime/index.js";

export interface ServedTool {
  readonly pack: ConnectedPack;
  readonly tool: Tool;
}

interface Endpoint {
  /** Undefined at the endpoint for all packs. */
  readonly pack?: ConnectedPack;
  /** By the name that a client calls them. */
  readonly tools: Map<string, ServedTool>;
}

/** By a pack's name, or undefined for all packs. */
const endpointsOf = cachedPerWorkspace(async (service, workspaceId) => {
  const { packs, tools } = await readCatalog(service, workspaceId);
  const all: Endpoint = { tools: new Map() };
  const endpoints = new Map<string | undefined, Endpoint>([[undefined, all]]);
  for (const pack of packs) if (pack.served) endpoints.set(pack.name, { pack, tools: new Map() });
  for (const tool of tools) {
    const { pack, tools: own } = endpoints.get(tool.pack) ?? {};
    if (!pack) continue;
    own?.set(tool.name, { pack, tool });
    all.tools.set(joinedName(pack.name, tool.name), { pack, tool });
  }
  return endpoints;
});

export interface Served {
  /** Whether the endpoint is there for this caller. */
  exists(): boolean;
  find(name: string): ServedTool | undefined;
  all(): [name: string, ServedTool][];
}

/** The tools at an endpoint on which the caller has `execute`, those that are held back among them. */
export async function servedTo(
  service: Service,
  caller: Caller,
  packName: string | undefined,
): Promise<Served> {
  const endpoint = (await endpointsOf(service, caller.workspace_id)).get(packName);
  const access = await accessOf(service, caller);
  const mayRun = ({ tool }: ServedTool): boolean => access({ type: "tool", id: tool.id }, "execute").allowed;
  return {
    exists() {
      if (!endpoint?.pack) return endpoint !== undefined;
      return (
        access({ type: "pack", id: endpoint.pack.id }, "execute").allowed ||
        [...endpoint.tools.values()].some(mayRun)
      );
    },
    find(name) {
      const served = endpoint?.tools.get(name);
      return served && mayRun(served) ? served : undefined;
    },
    all: () => [...(endpoint?.tools ?? [])].filter(([, served]) => mayRun(served)),
  };
}

import type { Caller, Service } from "../core/index.js";
import { setupProblemOf } from "./check-connection.js";
import { type ConnectedPack, packIn, readCatalog } from "./read-catalog.js";
import type { Pack, PackWithTools, Tool } from "./schemas.js";

function shownTo(caller: Caller, { connection, ...pack }: ConnectedPack): Pack {
  return caller.role === "admin" ? { ...pack, connection } : pack;
}

export async function listPacks(service: Service, caller: Caller): Promise<{ items: Pack[] }> {
  const { packs } = await readCatalog(service, caller.workspace_id);
  return { items: packs.map((pack) => shownTo(caller, pack)) };
}

export async function listTools(service: Service, caller: Caller): Promise<{ items: Tool[] }> {
  return { items: [...(await readCatalog(service, caller.workspace_id)).tools] };
}

export async function getPack(service: Service, caller: Caller, id: string): Promise<PackWithTools> {
  const catalog = await readCatalog(service, caller.workspace_id);
  const pack = packIn(catalog, id);
  const problem = caller.role === "admin" && (await setupProblemOf(service, pack.connection));
  return {
    ...shownTo(caller, pack),
    ...(problem && { setup_problem: problem.message }),
    tools: catalog.tools.filter(({ pack_id }) => pack_id === id),
  };
}

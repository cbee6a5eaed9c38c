import { accessOf, refusal } from "../access/access.js";
import type { Caller } from "../requests/index.js";
import type { Service } from "../runtime/index.js";
import { setupProblemOf } from "./check-connection.js";
import { type ConnectedPack, packIn, readCatalog } from "./read-catalog.js";
import type { Pack, PackWithTools, Tool } from "./schemas.js";

interface View {
  readonly packs: Pack[];
  readonly tools: Tool[];
  may(relation: "view" | "edit", type: "pack" | "tool", id: string): boolean;
}

/** The catalog as one caller may see it. A member sees a pack if they may view it, or any one of its tools. */
export async function viewOf(service: Service, caller: Caller): Promise<View> {
  const catalog = await readCatalog(service, caller.workspace_id);
  const access = caller.role === "member" ? await accessOf(service, caller) : undefined;
  const may: View["may"] = (relation, type, id) =>
    access ? access({ type, id }, relation).allowed : caller.role === "admin" || relation === "view";

  const tools = catalog.tools.filter(({ id }) => may("view", "tool", id));
  const counts = new Map<string, number>();
  for (const { pack_id } of tools) counts.set(pack_id, (counts.get(pack_id) ?? 0) + 1);
  const shown = ({ connection, ...pack }: ConnectedPack): Pack => ({
    ...pack,
    tool_count: counts.get(pack.id) ?? 0,
    ...(caller.role === "admin" && { connection }),
  });
  const packs = catalog.packs.filter(({ id }) => counts.has(id) || may("view", "pack", id)).map(shown);
  return { packs, tools, may };
}

export async function listPacks(service: Service, caller: Caller): Promise<{ items: Pack[] }> {
  return { items: (await viewOf(service, caller)).packs };
}

export async function listTools(service: Service, caller: Caller): Promise<{ items: Tool[] }> {
  return { items: (await viewOf(service, caller)).tools };
}

export async function getPack(service: Service, caller: Caller, id: string): Promise<PackWithTools> {
  const { name, connection } = packIn(await readCatalog(service, caller.workspace_id), id);
  const view = await viewOf(service, caller);
  const pack = view.packs.find((each) => each.id === id);
  if (!pack) throw refusal({ type: "pack", id, name }, "view");
  const tools = view.tools.filter(({ pack_id }) => pack_id === id);
  const problem = caller.role === "admin" && (await setupProblemOf(service, caller.workspace_id, connection));
  return {
    ...pack,
    ...(problem && { setup_problem: problem.message }),
    tools,
    may_edit: {
      pack: view.may("edit", "pack", id),
      tool_ids: tools.map((tool) => tool.id).filter((toolId) => view.may("edit", "tool", toolId)),
    },
  };
}

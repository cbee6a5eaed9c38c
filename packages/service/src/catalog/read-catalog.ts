import { builtIns, listPluginTools } from "@rulebench/connectors";
import { notFound } from "../requests/index.js";
import { cachedPerWorkspace } from "../runtime/index.js";
import type { Pack, PackConnection, StoredTool, Tool } from "./schemas.js";
import { pluginIsMissing, type Sources, sourcesOf } from "./sources.js";

export type ConnectedPack = Pack & { connection: PackConnection };
export type PackRow = Omit<ConnectedPack, "tool_count" | "held_count"> & { tools: StoredTool[] };

export interface Catalog {
  /** By name, with the built-in pack last. */
  readonly packs: readonly ConnectedPack[];
  readonly tools: readonly Tool[];
  readonly removed_packs: readonly Pick<Pack, "id" | "name" | "kind">[];
}

/** Both the id and the name of the pack that every workspace has. */
export const BUILT_IN = "built_in";

export const PACK_COLUMNS = [
  "id",
  "name",
  "description",
  "kind",
  "connection",
  "served",
  "tools",
  "load_error",
  "loaded_at",
  "revision",
] as const;

export const toolId = (packId: string, name: string): string => `${packId}:${name}`;

async function builtInPack(): Promise<PackRow> {
  const tools = await listPluginTools(builtIns, {});
  return {
    id: BUILT_IN,
    name: BUILT_IN,
    description: builtIns.description,
    kind: "built_in",
    connection: { kind: "built_in" },
    served: false,
    load_error: null,
    loaded_at: null,
    revision: 1,
    tools: tools.map((tool) => ({ id: toolId(BUILT_IN, tool.name), ...tool })),
  };
}

function toPack({ tools, ...pack }: PackRow, { plugins }: Sources): ConnectedPack {
  const { connection } = pack;
  const isGone = connection.kind === "plugin" && !plugins.some(({ id }) => id === connection.plugin);
  return {
    ...pack,
    tool_count: tools.length,
    held_count: tools.filter(({ held }) => held).length,
    ...(isGone && { load_error: pluginIsMissing(connection.plugin) }),
  };
}

export const readCatalog = cachedPerWorkspace(async (service, workspaceId): Promise<Catalog> => {
  const rows = await service.db
    .selectFrom("packs")
    .select(PACK_COLUMNS)
    .where("workspace_id", "=", workspaceId)
    .execute();
  const present = rows.filter((row): row is PackRow => row.connection !== null);
  const packs = [
    ...present.sort((one, other) => one.name.localeCompare(other.name, "en")),
    await builtInPack(),
  ];
  const sources = await sourcesOf(service);
  return {
    packs: packs.map((pack) => toPack(pack, sources)),
    tools: packs.flatMap(({ id, name, kind, tools }) =>
      tools.map((tool) => ({ revision: 1, ...tool, pack_id: id, pack: name, kind })),
    ),
    removed_packs: rows
      .filter((row) => row.connection === null)
      .map(({ id, name, kind }) => ({ id, name, kind })),
  };
});

export function packIn({ packs }: Catalog, id: string): ConnectedPack {
  const pack = packs.find((each) => each.id === id);
  if (!pack) throw notFound("pack", id);
  return pack;
}

export function toolIn({ tools }: Catalog, id: string): Tool {
  const tool = tools.find((each) => each.id === id);
  if (!tool) throw notFound("tool", id);
  return tool;
}

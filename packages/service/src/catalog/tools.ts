import { type Static, Type } from "@sinclair/typebox";
import { type Caller, changeWorkspace, Input, invalid, notFound, type Service } from "../core/index.js";
import { getPack } from "./browse.js";
import { isLoaded } from "./load-tools.js";
import { type PackRow, readCatalog, toolIn } from "./read-catalog.js";
import { type PackWithTools, type StoredTool, ToolInput } from "./schemas.js";
import { findPack, toolsColumn, writePack } from "./store.js";
import { mergeImported, readWrittenTools } from "./written-tools.js";

export const ToolImport = Input({
  tools: Type.Array(ToolInput),
  remove_missing: Type.Optional(Type.Boolean({ description: "Also removes the pack's other tools." })),
});
export type ToolImport = Static<typeof ToolImport>;

async function changeTools(
  outer: Service,
  caller: Caller,
  packId: string,
  change: (pack: PackRow) => StoredTool[],
): Promise<PackWithTools> {
  await changeWorkspace(outer, caller.workspace_id, async (service) => {
    const pack = await findPack(service, caller.workspace_id, packId);
    if (isLoaded(pack.connection)) throw invalid("", "This pack lists its own tools. Refresh it instead.");
    await writePack(service, pack, { tools: toolsColumn(change(pack)) });
  });
  return getPack(outer, caller, packId);
}

async function replaceTool(
  service: Service,
  caller: Caller,
  id: string,
  replacement: (pack: PackRow) => StoredTool[],
): Promise<PackWithTools> {
  const { pack_id } = toolIn(await readCatalog(service, caller.workspace_id), id);
  return changeTools(service, caller, pack_id, (pack) => {
    const index = pack.tools.findIndex((tool) => tool.id === id);
    if (index < 0) throw notFound("tool", id);
    return pack.tools.toSpliced(index, 1, ...replacement(pack));
  });
}

export function addTool(
  service: Service,
  caller: Caller,
  packId: string,
  input: ToolInput,
): Promise<PackWithTools> {
  return changeTools(service, caller, packId, (pack) => [...pack.tools, ...readWrittenTools(pack, [input])]);
}

/** A Custom API keeps its id. A listed tool is known by its name, so under a new one it is a new tool. */
export function updateTool(
  service: Service,
  caller: Caller,
  id: string,
  input: ToolInput,
): Promise<PackWithTools> {
  return replaceTool(service, caller, id, (pack) =>
    readWrittenTools(pack, [input]).map((tool) => (tool.request ? { ...tool, id } : tool)),
  );
}

export async function removeTool(service: Service, caller: Caller, id: string): Promise<void> {
  await replaceTool(service, caller, id, () => []);
}

export function importTools(
  service: Service,
  caller: Caller,
  packId: string,
  { tools, remove_missing = false }: ToolImport,
): Promise<PackWithTools> {
  return changeTools(service, caller, packId, (pack) =>
    mergeImported(pack.tools, readWrittenTools(pack, tools, "tools"), remove_missing),
  );
}

import { isDeepStrictEqual } from "node:util";
import { type Static, Type } from "@sinclair/typebox";
import { requireAccess } from "../access/access.js";
import { type Caller, Input, invalid, nextRevision, notFound, ServiceError } from "../requests/index.js";
import type { Service } from "../runtime/index.js";
import { getPack } from "./browse.js";
import { changePack } from "./change-pack.js";
import { withHolds } from "./holding-back.js";
import { isLoaded } from "./load-tools.js";
import { type PackRow, readCatalog, toolIn } from "./read-catalog.js";
import { type PackWithTools, type StoredTool, ToolInput, type ToolUpdate } from "./schemas.js";
import { toolsColumn } from "./store.js";
import { checkOwnServers, mergeImported, readWrittenTools } from "./written-tools.js";

export const ToolImport = Input({
  tools: Type.Array(ToolInput),
  remove_missing: Type.Optional(Type.Boolean({ description: "Also removes the pack's other tools." })),
});
export type ToolImport = Static<typeof ToolImport>;

/** Whichever way a tool was changed, it gets a new revision. */
function withRevisions(before: readonly StoredTool[], after: readonly StoredTool[]): StoredTool[] {
  const earlier = new Map(before.map((tool) => [tool.id, tool]));
  return after.map((tool) => {
    const old = earlier.get(tool.id);
    if (!old || old === tool) return tool;
    const { revision = 1, held: _, ...contents } = old;
    // Through JSON, as it will be stored: that drops keys whose value is undefined.
    const isSame = isDeepStrictEqual(contents, JSON.parse(JSON.stringify(tool)));
    return { ...tool, revision: isSame ? revision : revision + 1 };
  });
}

function changeTools(
  outer: Service,
  caller: Caller,
  packId: string,
  change: (pack: PackRow) => StoredTool[],
): Promise<void> {
  return changePack(outer, caller, packId, async (pack) => {
    if (isLoaded(pack.connection)) throw invalid("", "This pack lists its own tools. Refresh it instead.");
    const changed = change(pack);
    checkOwnServers(caller, pack.tools, changed);
    const tools = withRevisions(pack.tools, changed);
    return {
      tools: toolsColumn(pack.served && caller.role !== "admin" ? withHolds(pack.tools, tools) : tools),
    };
  });
}

/** Resolves to the id of the tool's pack. */
async function replaceTool(
  service: Service,
  caller: Caller,
  id: string,
  replacement: (pack: PackRow, tool: StoredTool) => StoredTool[],
): Promise<string> {
  await requireAccess(service, caller, { type: "tool", id }, "edit");
  const { pack_id } = toolIn(await readCatalog(service, caller.workspace_id), id);
  await changeTools(service, caller, pack_id, (pack) => {
    if (!pack.tools.some((tool) => tool.id === id)) throw notFound("tool", id);
    return pack.tools.flatMap((tool) => (tool.id === id ? replacement(pack, tool) : tool));
  });
  return pack_id;
}

export async function addTool(
  service: Service,
  caller: Caller,
  packId: string,
  input: ToolInput,
): Promise<PackWithTools> {
  await requireAccess(service, caller, { type: "pack", id: packId }, "edit");
  await changeTools(service, caller, packId, (pack) => [...pack.tools, ...readWrittenTools(pack, [input])]);
  return getPack(service, caller, packId);
}

/** A Custom API keeps its id. A listed tool is known by its name, so under a new one it is a new tool. */
export async function updateTool(
  service: Service,
  caller: Caller,
  id: string,
  { revision: base, ...input }: ToolUpdate,
): Promise<PackWithTools> {
  const packId = await replaceTool(service, caller, id, (pack, { name, revision = 1 }) => {
    nextRevision({ name, revision }, base);
    if (input.name !== name && caller.role !== "admin") {
      throw new ServiceError(
        "forbidden",
        "Only an admin may rename a tool, since tool rules go by its name.",
      );
    }
    return readWrittenTools(pack, [input]).map((tool) => (tool.request ? { ...tool, id } : tool));
  });
  return getPack(service, caller, packId);
}

export async function removeTool(service: Service, caller: Caller, id: string): Promise<void> {
  await replaceTool(service, caller, id, () => []);
}

export async function importTools(
  service: Service,
  caller: Caller,
  packId: string,
  { tools, remove_missing = false }: ToolImport,
): Promise<PackWithTools> {
  await requireAccess(service, caller, { type: "pack", id: packId }, "edit");
  await changeTools(service, caller, packId, (pack) =>
    mergeImported(pack.tools, readWrittenTools(pack, tools, "tools"), remove_missing),
  );
  return getPack(service, caller, packId);
}

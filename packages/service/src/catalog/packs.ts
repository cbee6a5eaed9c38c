import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { requireAccess } from "../access/access.js";
import { recordChange } from "../changes/record-change.js";
import { json } from "../database/index.js";
import { type Caller, invalid, nextRevision, ServiceError } from "../requests/index.js";
import { changeWorkspace, type Service } from "../runtime/index.js";
import { getPack } from "./browse.js";
import { changePack, setupOf } from "./change-pack.js";
import { checkConnection } from "./check-connection.js";
import { withHolds } from "./holding-back.js";
import { isLoaded, loadTools } from "./load-tools.js";
import { BUILT_IN, type PackRow } from "./read-catalog.js";
import {
  kindOf,
  type PackCreate,
  type PackKind,
  type PackUpdate,
  type PackWithTools,
  type StoredTool,
} from "./schemas.js";
import { findPack, toolsColumn, writePack } from "./store.js";
import { readWrittenTools } from "./written-tools.js";

const MAX_PACKS = 1000;

interface Loaded {
  readonly tools: ReturnType<typeof toolsColumn>;
  readonly loaded_at: string;
  readonly load_error: null;
}

function asLoaded(tools: StoredTool[], earlier?: PackRow): Loaded {
  const column = toolsColumn(earlier?.served ? withHolds(earlier.tools, tools) : tools);
  return { tools: column, loaded_at: new Date().toISOString(), load_error: null };
}

function checkServed(kind: PackKind, served: boolean | undefined): void {
  if (served && kind === "listed")
    throw invalid("served", "A listed pack has no connection, so its tools cannot be called from here.");
}

/** The name as it will be stored, if the workspace has room for the pack `id` under it. */
async function claimName({ db }: Service, workspaceId: string, id: string, given: string): Promise<string> {
  const name = given.trim();
  if (!name) throw invalid("name", "Must not be blank.");
  const others = await db
    .selectFrom("packs")
    .select("name")
    .where("workspace_id", "=", workspaceId)
    .where("removed_at", "is", null)
    .where("id", "!=", id)
    .execute();
  if (name === BUILT_IN || others.some((other) => other.name === name)) {
    throw new ServiceError("conflict", `There is already a pack called ${name}.`);
  }
  if (others.length >= MAX_PACKS) {
    throw new ServiceError("too_large", `A workspace holds at most ${MAX_PACKS.toLocaleString("en")} packs.`);
  }
  return name;
}

/** Nothing is stored unless the pack's tools could be loaded. */
export async function createPack(outer: Service, caller: Caller, input: PackCreate): Promise<PackWithTools> {
  const { connection, description = "", served = false } = input;
  const pack = { id: randomUUID(), kind: kindOf(connection) };
  checkServed(pack.kind, served);
  await checkConnection(outer, caller.workspace_id, connection);
  if (isLoaded(connection) && input.tools) throw invalid("tools", "This kind of pack lists its own tools.");
  const contents = isLoaded(connection)
    ? asLoaded(await loadTools(outer, caller.workspace_id, pack.id, connection))
    : { tools: toolsColumn(readWrittenTools(pack, input.tools ?? [], "tools")) };
  const { workspace_id } = caller;
  await changeWorkspace(outer, workspace_id, async (service) => {
    const name = await claimName(service, workspace_id, pack.id, input.name);
    await service.db
      .insertInto("packs")
      .values({ ...pack, ...contents, workspace_id, name, description, served, connection: json(connection) })
      .execute();
    const created = await findPack(service, workspace_id, pack.id);
    await recordChange(service, caller, { kind: "pack", target: created, after: setupOf(created) });
  });
  return getPack(outer, caller, pack.id);
}

/** A changed connection is loaded first, and nothing is saved if that fails. */
export async function updatePack(
  outer: Service,
  caller: Caller,
  id: string,
  { name, description, connection, served, revision }: PackUpdate,
): Promise<PackWithTools> {
  const { workspace_id } = caller;
  const before = await findPack(outer, workspace_id, id);
  // A stale edit is refused before its connection is tried, and again once the pack is locked.
  nextRevision(before, revision);
  checkServed(before.kind, served);
  const changed = connection && !isDeepStrictEqual(connection, before.connection) ? connection : undefined;
  if (changed) {
    const pluginOf = (of: typeof changed): string => (of.kind === "plugin" ? of.plugin : "");
    if (kindOf(changed) !== before.kind || pluginOf(changed) !== pluginOf(before.connection)) {
      throw invalid("connection", "A pack keeps its kind and its plugin. Add a new pack instead.");
    }
    await checkConnection(outer, workspace_id, changed);
  }
  const tools = changed && isLoaded(changed) ? await loadTools(outer, workspace_id, id, changed) : undefined;
  await changePack(outer, caller, id, async (pack, service) => ({
    revision: nextRevision(pack, revision),
    name: name && (await claimName(service, workspace_id, id, name)),
    description,
    served,
    connection: changed && json(changed),
    ...(tools && asLoaded(tools, pack)),
  }));
  return getPack(outer, caller, id);
}

/** Replaces the pack's tools with those that it has now. A failure keeps the tools, is stored, and is thrown. */
export async function refreshPack(outer: Service, caller: Caller, id: string): Promise<PackWithTools> {
  await requireAccess(outer, caller, { type: "pack", id }, "edit");
  const { connection } = await findPack(outer, caller.workspace_id, id);
  if (!isLoaded(connection)) throw invalid("", "This pack has no source to ask. Import a file instead.");
  const outcome = await loadTools(outer, caller.workspace_id, id, connection).catch((error: Error) => error);
  await changePack(outer, caller, id, async (pack) => {
    if (!isDeepStrictEqual(pack.connection, connection)) {
      throw new ServiceError("conflict", "The pack's connection was changed during the refresh.");
    }
    return outcome instanceof Error ? { load_error: json(outcome.message) } : asLoaded(outcome, pack);
  });
  if (outcome instanceof Error) {
    throw new ServiceError("tool_failed", `The refresh failed, so the tools were kept. ${outcome.message}`);
  }
  return getPack(outer, caller, id);
}

export function removePack(outer: Service, caller: Caller, id: string): Promise<void> {
  return changeWorkspace(outer, caller.workspace_id, async (service) => {
    const pack = await findPack(service, caller.workspace_id, id);
    await recordChange(service, caller, { kind: "pack", target: pack, before: setupOf(pack) });
    await writePack(service, pack, {
      connection: null,
      tools: toolsColumn([]),
      load_error: null,
      removed_at: new Date().toISOString(),
    });
  });
}

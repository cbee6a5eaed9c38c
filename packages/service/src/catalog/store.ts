import { MAX_TOOLS } from "@rulebench/connectors";
import type { Updateable } from "kysely";
import { type JsonText, json } from "../database/columns.js";
import type { Tables } from "../database/index.js";
import { invalid, notFound, ServiceError } from "../requests/index.js";
import type { Service } from "../runtime/index.js";
import { BUILT_IN, PACK_COLUMNS, type PackRow } from "./read-catalog.js";
import type { StoredTool } from "./schemas.js";

const MAX_PACK_CHARACTERS = 20_000_000;

/** A pack as it is stored now, for a change to it. */
export async function findPack({ db }: Service, workspaceId: string, id: string): Promise<PackRow> {
  if (id === BUILT_IN) throw invalid("", "The built-in pack cannot be changed.");
  const row = await db
    .selectFrom("packs")
    .select(PACK_COLUMNS)
    .where("workspace_id", "=", workspaceId)
    .where("id", "=", id)
    .executeTakeFirst();
  if (!row?.connection) throw notFound("pack", id);
  return { ...row, connection: row.connection };
}

/** Call it inside `changeWorkspace`, with a pack that `findPack` gave there. */
export async function writePack(
  { db }: Service,
  { id }: PackRow,
  values: Updateable<Tables["packs"]>,
): Promise<void> {
  await db
    .updateTable("packs")
    .set({ id, ...values })
    .where("id", "=", id)
    .execute();
}

/** A pack's tools as its column holds them, once they are known to fit in one pack. */
export function toolsColumn(tools: StoredTool[]): JsonText<StoredTool[]> {
  const names = new Set<string>();
  for (const { name } of tools) {
    if (names.has(name)) throw new ServiceError("conflict", `The pack already has a tool called ${name}.`);
    names.add(name);
  }
  const text = json(tools);
  if (tools.length > MAX_TOOLS || text.length > MAX_PACK_CHARACTERS) {
    const [count, size] = [MAX_TOOLS, MAX_PACK_CHARACTERS].map((limit) => limit.toLocaleString("en"));
    throw new ServiceError(
      "too_large",
      `A pack holds at most ${count} tools, of ${size} characters together.`,
    );
  }
  return text;
}

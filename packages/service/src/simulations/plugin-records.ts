import { randomUUID } from "node:crypto";
import type { PluginRecord } from "@rulebench/connectors";
import { type Static, Type } from "@sinclair/typebox";
import { json } from "../database/index.js";
import { Id, JsonObject, Nullable, notFound, Timestamp } from "../requests/index.js";
import type { Service } from "../runtime/index.js";

const PAGE_SIZE = 50;

export const PluginRecordsQuery = Type.Object({
  done: Type.Boolean({ default: false }),
  cursor: Type.Optional({ ...Id, description: "The `next_cursor` of the page above." }),
});
export type PluginRecordsQuery = Static<typeof PluginRecordsQuery>;

export const PluginRecords = Type.Object({
  items: Type.Array(
    Type.Object({
      id: Type.String(),
      pack: Type.String(),
      kind: Type.String(),
      title: Type.String(),
      data: JsonObject,
      due_at: Type.Optional(Timestamp),
      done: Type.Boolean(),
      created_at: Timestamp,
    }),
  ),
  next_cursor: Nullable(Type.String()),
});
export type PluginRecords = Static<typeof PluginRecords>;

/** The `saveRecord` that a plugin instance is given. An operator's plugin is not type-checked, so fields are coerced. */
export function pluginRecordSaver(
  { db }: Service,
  { workspace_id, pack_name }: { workspace_id: string; pack_name: string },
): (record: PluginRecord) => Promise<string> {
  return async ({ kind, title, data, due_at }) => {
    const id = randomUUID();
    const record = {
      kind: String(kind),
      title: String(title),
      data: { ...data },
      due_at: due_at && new Date(due_at).toISOString(),
    };
    await db
      .insertInto("plugin_records")
      .values({ id, workspace_id, pack: pack_name, record: json(record) })
      .execute();
    return id;
  };
}

export async function listPluginRecords(
  { db }: Service,
  workspace_id: string,
  { done, cursor }: PluginRecordsQuery,
): Promise<PluginRecords> {
  const records = db.selectFrom("plugin_records").where("workspace_id", "=", workspace_id);
  const last = records.select(["created_at", "id"]).where("id", "=", cursor ?? "");
  const rows = await records
    .select(["id", "pack", "record", "done", "created_at"])
    .where("done", "=", done)
    .$if(cursor !== undefined, (query) =>
      query.where((eb) => eb(eb.refTuple("created_at", "id"), "<", last.$asTuple("created_at", "id"))),
    )
    .orderBy("created_at", "desc")
    .orderBy("id", "desc")
    .limit(PAGE_SIZE + 1)
    .execute();
  const items = rows.slice(0, PAGE_SIZE).map(({ record, ...row }) => ({ ...row, ...record }));
  return { items, next_cursor: rows.length > PAGE_SIZE ? (items.at(-1)?.id ?? null) : null };
}

export async function markPluginRecord(
  { db }: Service,
  workspace_id: string,
  id: string,
  done: boolean,
): Promise<void> {
  await db
    .updateTable("plugin_records")
    .set({ done })
    .where((eb) => eb.and({ workspace_id, id }))
    .returning("id")
    .executeTakeFirstOrThrow(() => notFound("plugin record", id));
}

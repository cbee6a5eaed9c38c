import type { Service } from "../runtime/index.js";
import { firstIdAt } from "../tool-history/call-ids.js";
import { containing, millisecondsOf } from "../tool-history/reading.js";
import type { ChangesPage, ChangesQuery } from "./schemas.js";

/** Newest first. */
export async function listChanges(
  { db }: Service,
  workspaceId: string,
  { search, since, until, cursor, limit, ...exact }: ChangesQuery,
): Promise<ChangesPage> {
  const all = db.selectFrom("changes").where("workspace_id", "=", workspaceId);
  let query = all.where((eb) => eb.and(exact));
  if (search) query = query.where("target_name", "ilike", containing(search));
  if (since) query = query.where("id", ">=", firstIdAt(millisecondsOf("since", since)));
  if (until) query = query.where("id", "<", firstIdAt(millisecondsOf("until", until)));
  if (cursor) query = query.where("id", "<", cursor);
  const rows = await query
    .selectAll()
    .orderBy("id", "desc")
    .limit(limit + 1)
    .execute();
  const items = rows.slice(0, limit).map((row) => ({
    id: row.id,
    created_at: row.created_at,
    actor: { id: row.actor_id, name: row.actor_name, kind: row.actor_kind },
    kind: row.kind,
    action: row.action,
    target: { id: row.target_id, name: row.target_name },
    before: row.before,
    after: row.after,
  }));
  const actors = await all
    .select(["actor_id as id", "actor_name as name"])
    .distinctOn("actor_id")
    .orderBy("actor_id")
    .orderBy("changes.id", "desc")
    .execute();
  return { items, next_cursor: rows.length > limit ? (items.at(-1)?.id ?? null) : null, actors };
}

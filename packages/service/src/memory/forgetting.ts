import { compilePolicyInSteps, IDLE_SESSION_MS, type PolicyDocument } from "@rulebench/policy-core";
import { sql } from "kysely";
import type { Job } from "../jobs/index.js";
import { inSlices, type Service } from "../runtime/index.js";
import { digest } from "./ids.js";

const DAY_MS = 86_400_000;
/** How long a masked call waits for its outcome. */
const UNSETTLED_MS = DAY_MS;

/** For a save of the rules: forgets each memory that is gone or changed, and gives the others their new window. */
export async function keepOnlyMemoriesOf(
  { db }: Service,
  workspaceId: string,
  policy: PolicyDocument,
): Promise<void> {
  const places = db.selectFrom("memory_places").select("id").where("workspace_id", "=", workspaceId);
  if (!(await places.limit(1).executeTakeFirst())) return;
  const { memory } = await inSlices(compilePolicyInSteps(policy));
  const memories = [...(memory?.memories.values() ?? [])];
  const ids = memories.map(({ signature }) => digest(signature));
  await sql`delete from memory_places where workspace_id = ${workspaceId} and memory_id <> all(${ids}::text[])`.execute(
    db,
  );
  await sql`
    update memory_places set within_ms = kept.within_ms
    from unnest(${ids}::text[], ${memories.map(({ withinMs }) => withinMs ?? null)}::bigint[]) as kept (id, within_ms)
    where workspace_id = ${workspaceId} and memory_id = kept.id
      and memory_places.within_ms is distinct from kept.within_ms`.execute(db);
}

/** Deletes what no longer counts. Reading never depends on this having run. */
export const memoryExpiryJob: Job<object> = {
  name: "memory-expiry",
  concurrency: 1,
  everySeconds: 10 * 60,
  async run({ db }) {
    const now = Date.now();
    await sql`delete from memory_places where used_at + within_ms <= ${now}`.execute(db);
    for (const table of ["memory_counts", "memory_values"]) {
      await sql`
        delete from ${sql.table(table)} as entry using memory_places as place
        where (place.workspace_id, place.id) = (entry.workspace_id, entry.place_id) and entry.time + place.within_ms <= ${now}`.execute(
        db,
      );
    }
    await sql`
      delete from memory_places where within_ms is null and used_at <= ${now - IDLE_SESSION_MS} and (workspace_id, scope) in (
        select workspace_id, scope from memory_places group by workspace_id, scope having max(used_at) <= ${now - IDLE_SESSION_MS}
      )`.execute(db);
    await sql`
      delete from unsettled_calls as unsettled using tool_calls as call
      where (call.workspace_id, call.id) = (unsettled.workspace_id, unsettled.call_id)
        and call.time <= ${new Date(now - UNSETTLED_MS).toISOString()}`.execute(db);
  },
};

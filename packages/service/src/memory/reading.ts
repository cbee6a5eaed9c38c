import { CALLS_SHOWN, type Held, type Read, type Total } from "@rulebench/policy-core";
import { type RawBuilder, sql } from "kysely";
import type { Service } from "../runtime/index.js";
import { keyColumns, placeIdOf, sinceOf } from "./ids.js";

interface Where {
  readonly place: RawBuilder<unknown>;
  readonly keys: RawBuilder<unknown>;
  readonly since: number;
}

async function readTotals({ db }: Service, { place, keys, since }: Where): Promise<Held> {
  type Row = Omit<Total, "key" | "millionths" | "newest"> & {
    key: string;
    millionths: string;
    newest: { id: string; tool: string; time: number; millionths: string | null }[];
  };
  const { rows } = await sql<Row>`
    select key, millionths, calls, unknown, (
      select json_agg(newest) from (
        select call_id as id, tool, time, millionths::text from memory_counts
        where ${place} and key_id = totals.key_id and time > ${since} order by time desc limit ${CALLS_SHOWN}
      ) as newest
    ) as newest
    from (
      select key_id, min(key) as key, coalesce(sum(millionths), 0)::text as millionths, count(*) as calls,
        count(*) - count(millionths) as unknown
      from memory_counts where ${place} and ${keys} and time > ${since} group by key_id
    ) as totals`.execute(db);
  return {
    totals: rows.map((row) => ({
      ...row,
      key: JSON.parse(row.key),
      millionths: BigInt(row.millionths),
      newest: row.newest
        .reverse()
        .map((call) => ({ ...call, millionths: call.millionths === null ? null : BigInt(call.millionths) })),
    })),
  };
}

async function readValues({ db }: Service, { place, keys, since }: Where): Promise<Held> {
  const { rows } = await sql<{ key: string; value: string | null; id: string; tool: string; time: number }>`
    select key, value, call_id as id, tool, time from memory_values
    where ${place} and ${keys} and time > ${since} order by time`.execute(db);
  return {
    values: rows.map(({ key, value, ...call }) => ({
      key: JSON.parse(key),
      value: value === null ? undefined : JSON.parse(value),
      call,
    })),
  };
}

export async function readPlace(
  service: Service,
  workspaceId: string,
  { place, keys }: Read,
  now: number,
): Promise<Held> {
  const id = placeIdOf(place);
  const where: Where = {
    place: sql`workspace_id = ${workspaceId} and place_id = ${id}`,
    keys: keys
      ? sql`key_id = any(${[...keys, null].map((key) => keyColumns(key).key_id)}::text[])`
      : sql`true`,
    since: sinceOf(place, now),
  };
  if (place.memory.holds === "totals") return readTotals(service, where);
  const held = await readValues(service, where);
  // Asked last, so that a value dropped meanwhile is not taken for one that was never there.
  const dropped = await service.db
    .selectFrom("memory_places")
    .select("id")
    .where((eb) => eb.and({ workspace_id: workspaceId, id }))
    .where("dropped_at", ">", where.since)
    .executeTakeFirst();
  return dropped ? { isFull: true } : held;
}

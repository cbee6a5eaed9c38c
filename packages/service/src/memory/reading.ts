import { CALLS_SHOWN, type Held, type Read, type Total } from "@rulebench/policy-core";
import { sql } from "kysely";
import type { Service } from "../runtime/index.js";
import { keyColumns, placeIdOf, sinceOf } from "./ids.js";

interface Reading {
  readonly now: number;
  /** Whether a total comes with its newest calls. */
  readonly listsCalls: boolean;
}

type TotalRow = Pick<Total, "calls" | "unknown"> & {
  read: number;
  key: string;
  millionths: string;
  newest: { id: string; tool: string; time: number; millionths: string | null }[] | null;
};

/** The total of the null key comes with any other. */
const keyIdsOf = (keys: readonly string[]): string[] =>
  [...new Set([...keys, null])].map((key) => keyColumns(key).key_id);

/** Gives each read's totals, from one query. */
async function readTotals(
  { db }: Service,
  workspaceId: string,
  reads: readonly Read[],
  { now, listsCalls }: Reading,
): Promise<Total[][]> {
  // One key and every key are both a range of the index.
  const ranges = reads.flatMap(({ place, keys }, read) => {
    if (place.memory.holds !== "totals") return [];
    const where = { read, place_id: placeIdOf(place), since: sinceOf(place, now) };
    return keys === undefined
      ? { ...where, first: "0", last: "g" }
      : keyIdsOf(keys).map((id) => ({ ...where, first: id, last: id }));
  });
  const totals = reads.map((): Total[] => []);
  if (ranges.length === 0) return totals;

  const counted = sql`memory_counts where workspace_id = ${workspaceId} and place_id = range.place_id and time > since`;
  const newest = sql`
    select json_agg(newest) from (
      select call_id as id, tool, time, millionths::text from ${counted} and key_id = totals.key_id
      order by time desc limit ${CALLS_SHOWN}
    ) as newest`;
  const { rows } = await sql<TotalRow>`
    select read, key, millionths, calls, unknown, (${listsCalls ? newest : sql`null`}) as newest
    from json_to_recordset(${JSON.stringify(ranges)}::json)
      as range (read integer, place_id text, since bigint, first text, last text),
    lateral (
      select key_id, min(key) as key, coalesce(sum(millionths), 0)::text as millionths, count(*) as calls,
        count(*) - count(millionths) as unknown
      from ${counted} and key_id between first and last group by key_id
    ) as totals`.execute(db);
  for (const { read, key, millionths, newest: calls, ...counts } of rows) {
    totals[read]?.push({
      ...counts,
      key: JSON.parse(key),
      millionths: BigInt(millionths),
      newest: (calls ?? [])
        .reverse()
        .map((call) => ({ ...call, millionths: call.millionths === null ? null : BigInt(call.millionths) })),
    });
  }
  return totals;
}

async function readValues(
  { db }: Service,
  workspace_id: string,
  { place, keys }: Read,
  now: number,
): Promise<Held> {
  const [id, since] = [placeIdOf(place), sinceOf(place, now)];
  const { rows } = await sql<{ key: string; value: string | null; id: string; tool: string; time: number }>`
    select key, value, call_id as id, tool, time from memory_values
    where workspace_id = ${workspace_id} and place_id = ${id} and time > ${since}
      and ${keys ? sql`key_id = any(${keyIdsOf(keys)}::text[])` : sql`true`}
    order by time`.execute(db);
  // Asked last, so that a value dropped meanwhile is not taken for one that was never there.
  const dropped = await db
    .selectFrom("memory_places")
    .select("id")
    .where((eb) => eb.and({ workspace_id, id }))
    .where("dropped_at", ">", since)
    .executeTakeFirst();
  if (dropped) return { isFull: true };
  return {
    values: rows.map(({ key, value, ...call }) => ({
      key: JSON.parse(key),
      value: value === null ? undefined : JSON.parse(value),
      call,
    })),
  };
}

export async function readPlaces(
  service: Service,
  workspaceId: string,
  reads: readonly Read[],
  reading: Reading,
): Promise<Held[]> {
  const totals = await readTotals(service, workspaceId, reads, reading);
  const held: Held[] = [];
  for (const [index, read] of reads.entries()) {
    const holdsTotals = read.place.memory.holds === "totals";
    held.push(
      holdsTotals ? { totals: totals[index] } : await readValues(service, workspaceId, read, reading.now),
    );
  }
  return held;
}

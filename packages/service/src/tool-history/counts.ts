import type { Effect } from "@rulebench/policy-core";
import { type RawBuilder, sql } from "kysely";
import type { Service } from "../runtime/index.js";
import { firstIdAt } from "./call-ids.js";
import { type HistoryScope, selectCalls } from "./reading.js";

/** The periods that triggers keep counts for in `tool_call_counts`, longest first, in milliseconds. */
const PERIODS = [3_600_000, 60_000];
/** Later than any call's id can say, and a whole number of hours. */
const END_OF_TIME = Date.UTC(7000, 0);

/** Times are in milliseconds. Buckets of `width` are numbered from `start`. */
interface Chart {
  readonly scope: HistoryScope;
  readonly since: number;
  readonly until: number | undefined;
  readonly start: number;
  readonly width: number;
}

interface Count {
  readonly bucket: number;
  readonly effect: Effect;
  readonly count: number;
}

/** Reads kept counts for whole hours and minutes, and counts calls only at the edges or under other filters. */
export async function countCalls(
  service: Service,
  workspaceId: string,
  { scope, since, until = END_OF_TIME, start, width }: Chart,
): Promise<Count[]> {
  const { effect, since: _since, until: _until, ...others } = scope;
  const isFiltered = Object.values(others).some((value) => value !== undefined);

  function parts(from: number, to: number, [period, ...shorter]: number[]): RawBuilder<unknown>[] {
    if (from >= to) return [];
    if (!period) {
      const calls = selectCalls(service, workspaceId, { ...others, effect })
        .where("id", ">=", firstIdAt(from))
        .where("id", "<", firstIdAt(to));
      return [sql`${calls.select(["time", "effect", sql`1`.as("calls")])}`];
    }
    const [first, last] = [Math.ceil(from / period) * period, Math.floor(to / period) * period];
    if (first >= last) return parts(from, to, shorter);
    const kept = sql`(
      select start as time, effect, calls from tool_call_counts
      where workspace_id = ${workspaceId} and seconds = ${period / 1000}
        and start >= to_timestamp(${first / 1000}) and start < to_timestamp(${last / 1000})
        and ${effect ? sql`effect = ${effect}` : sql`true`})`;
    return [...parts(from, first, shorter), kept, ...parts(last, to, shorter)];
  }

  const periods = isFiltered ? [] : PERIODS.filter((period) => width % period === 0);
  const all = parts(since, Math.min(until, END_OF_TIME), periods);
  if (all.length === 0) return [];
  // One statement, so that every part is read at the same moment.
  const { rows } = await sql<Count>`
    select floor((date_part('epoch', time) * 1000 - ${start}::float8) / ${width}::float8) as bucket,
      effect, sum(calls)::int8 as count
    from (${sql.join(all, sql` union all `)}) as parts
    group by 1, 2`.execute(service.db);
  return rows;
}

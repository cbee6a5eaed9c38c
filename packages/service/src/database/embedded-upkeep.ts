import type { Pool } from "./connection.js";
import type { Log } from "./embedded-pool.js";

/** How long after a write the tables are looked at. */
const DELAY_MS = 2000;

// Size counts too, since a crash resets the counters.
const TABLES_DUE = `
  select relid::regclass::text as name, n_dead_tup > 50 + 0.1 * reltuples as is_littered
  from pg_stat_all_tables join pg_class on pg_class.oid = relid
  where relkind = 'r' and (
    n_dead_tup > 50 + 0.1 * reltuples
    or schemaname <> 'pg_catalog' and (
      n_mod_since_analyze > 500 + 0.2 * reltuples or pg_relation_size(relid) / 8192 > 50 + 1.2 * relpages
    )
  )`;

const LOG_IS_LONG = `
  select from pg_control_checkpoint() where pg_current_wal_insert_lsn() - redo_lsn > 16 * 1024 * 1024`;

/**
 * PGlite has none of PostgreSQL's background processes. This does their work after writes: it keeps the planner's
 * statistics fresh, makes the room of deleted rows free for new ones, and trims the log.
 */
export function withUpkeep(pool: Pool, log: Log): Pool {
  let timer: NodeJS.Timeout | undefined;
  let isEnding = false;

  /** Each statement takes a turn of its own, so that requests get in between. */
  async function run<Row>(text: string): Promise<Row[]> {
    if (isEnding) return [];
    const connection = await pool.connect();
    return (await connection.query(text).finally(connection.release)).rows as Row[];
  }

  async function tidy(): Promise<void> {
    await run("select pg_stat_force_next_flush()");
    for (const { name, is_littered } of await run<{ name: string; is_littered: boolean }>(TABLES_DUE)) {
      await run(`${is_littered ? "vacuum analyze" : "analyze"} ${name}`);
    }
    if ((await run(LOG_IS_LONG)).length > 0) await run("checkpoint");
  }

  function tidySoon(): void {
    timer ??= setTimeout(() => {
      timer = undefined;
      tidy().catch(({ message }: Error) => log.warn({ reason: message }, "The database's upkeep failed"));
    }, DELAY_MS).unref();
  }

  tidySoon();
  return {
    async connect() {
      const { query, release } = await pool.connect();
      return {
        release,
        async query(text, values) {
          const result = await query(text, values);
          if (result.command !== "SELECT" && result.rowCount > 0) tidySoon();
          return result;
        },
      };
    },
    end() {
      isEnding = true;
      clearTimeout(timer);
      return pool.end();
    },
  };
}

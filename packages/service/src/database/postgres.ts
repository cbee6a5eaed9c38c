import pg from "pg";
import type { Logger } from "pino";
import { StartUpError } from "../start-up-error.js";
import { PARSERS } from "./columns.js";
import type { Pool } from "./connection.js";

const START_UP_LOCK = "hashtext('rulebench start-up')";

export async function openPostgres(connectionString: string, log: Logger): Promise<Pool> {
  const pool = new pg.Pool({
    connectionString,
    application_name: "rulebench",
    connectionTimeoutMillis: 10_000,
    keepAlive: true,
    types: { getTypeParser: (type: number) => PARSERS[type] ?? pg.types.getTypeParser(type) },
  });
  // A dropped connection is an event, which ends the process unless it is heard. Queries fail by themselves.
  pool.on("connect", (client) => client.on("error", () => {}));
  pool.on("error", (error) => log.warn({ reason: error.message }, "Lost a database connection"));

  try {
    await pool.query("select 1");
  } catch (error) {
    await pool.end();
    const { message, code } = error as NodeJS.ErrnoException;
    throw new StartUpError(`The database that DATABASE_URL names cannot be opened: ${message || code}`);
  }

  return {
    connect: () => pool.connect(),
    end: () => pool.end(),
    async exclusively(work) {
      const client = await pool.connect();
      try {
        await client.query(`select pg_advisory_lock(${START_UP_LOCK})`);
        return await work();
      } finally {
        // Closing the connection frees the lock.
        client.release(true);
      }
    },
  };
}

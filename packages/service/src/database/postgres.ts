import pg from "pg";
import type { Logger } from "pino";
import { StartUpError } from "../start-up-error.js";
import { parserOf } from "./columns.js";
import type { Pool, QueryResult } from "./connection.js";
import { socketOf, startWatchdog } from "./watchdog.js";

/** Nothing is kept in a session, so a pooler may give each transaction another one. */
export async function openPostgres(connectionString: string, log: Logger, timeoutMs = 5000): Promise<Pool> {
  const config: pg.ClientConfig = {
    connectionString,
    application_name: "rulebench",
    connectionTimeoutMillis: timeoutMs,
    keepAlive: true,
    types: { getTypeParser: parserOf },
  };
  const pool = new pg.Pool(config);
  const open = new Set<pg.Client>();
  const idle = new WeakSet<pg.Client>();
  pool.on("connect", (client) => {
    open.add(client);
    // A dropped connection is an event, which ends the process unless it is heard. Queries fail by themselves.
    client.on("error", () => {}).on("end", () => open.delete(client));
  });
  pool.on("acquire", (client) => idle.delete(client));
  pool.on("release", (_error, client) => idle.add(client));
  pool.on("error", (error) => log.warn({ reason: error.message }, "Lost a database connection"));

  /** What silenced one connection has most likely silenced these, and each would cost a request to find out. */
  function closeIdle(): void {
    for (const client of open) if (idle.has(client)) socketOf(client).destroy();
  }
  const watchdog = startWatchdog(config, { timeoutMs, onGiveUp: closeIdle });
  // The server frees the locks of a transaction whose client it no longer hears from.
  const begin = `begin; set local idle_in_transaction_session_timeout = ${3 * timeoutMs}`;

  const watched: Pool = {
    async connect() {
      const client = await pool.connect();
      return {
        query: (text, values) =>
          watchdog.query(client, text === "begin" ? begin : text, values) as Promise<QueryResult>,
        release: (discard) => client.release(discard),
      };
    },
    async end() {
      // A server that has gone silent never answers the goodbye.
      const impatient = setInterval(closeIdle, 500);
      await pool.end();
      clearInterval(impatient);
      closeIdle();
      watchdog.stop();
    },
  };

  try {
    const connection = await watched.connect();
    await connection.query("select 1").finally(connection.release);
    return watched;
  } catch (error) {
    await watched.end();
    const { message, code } = error as NodeJS.ErrnoException;
    throw new StartUpError(`The database that DATABASE_URL names cannot be opened: ${message || code}`);
  }
}

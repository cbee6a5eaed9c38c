import type { Client } from "pg";
import type { Outbound } from "../../outbound/index.js";

const MAX_ANSWER_BYTES = 2 * 1024 * 1024;

/** Time for the server to cancel a statement itself, which leaves nothing running there, before we hang up. */
const GRACE_MS = 5000;

interface QueryOptions {
  readonly secret: string;
  readonly maxRows: number;
  readonly timeoutMs: number;
  readonly outbound: Outbound;
  readonly signal: AbortSignal;
}

interface QueryAnswer {
  readonly columns: string[];
  readonly rows: unknown[][];
  readonly truncated: boolean;
}

/**
 * Rulebench's migrations create the view `rulebench_database`. Every role can see that in the catalog, so it
 * gives the database away under any host name, through a pooler and on a replica, where addresses would not.
 */
const INSPECT = `
  select exists (select from pg_catalog.pg_class where relname = 'rulebench_database') as is_rulebench,
         exists (select from pg_catalog.pg_roles
                 where (rolsuper or rolname in
                         ('pg_read_server_files', 'pg_write_server_files', 'pg_execute_server_program'))
                   and pg_catalog.pg_has_role(session_user, oid, 'member')) as is_privileged`;

async function assertSafeToQuery(client: Client): Promise<void> {
  const [found] = (await client.query(INSPECT)).rows;
  if (found.is_rulebench) throw new Error("This is a Rulebench database, which the SQL reader never reads.");
  if (found.is_privileged) {
    throw new Error(
      "The connection's role can reach the database server's files, which a read-only transaction does not prevent. Connect as a role that has only SELECT grants.",
    );
  }
}

async function fetchRows(client: Client, sql: string, options: QueryOptions): Promise<QueryAnswer> {
  await client.connect();
  await client.query(`begin transaction read only; set local statement_timeout = ${options.timeoutMs}`);
  await assertSafeToQuery(client);

  const { stream } = client.connection;
  let bytes = 0;
  stream.on("data", (chunk: Buffer) => {
    bytes += chunk.length;
    if (bytes > MAX_ANSWER_BYTES) stream.destroy(new Error("The answer is over 2 MB. Select less."));
  });

  // The server does the parsing: a cursor takes only a query, and the extended protocol only one statement.
  const declare = { text: `declare answer no scroll cursor for ${sql}`, queryMode: "extended" };
  await client.query(declare);
  const { fields, rows } = await client.query({
    text: `fetch ${options.maxRows + 1} from answer`,
    rowMode: "array",
  });
  return {
    columns: fields.map(({ name }) => name),
    rows: rows.slice(0, options.maxRows),
    truncated: rows.length > options.maxRows,
  };
}

/** Booleans, small integers, floats and JSON. The rest stays as the server prints it, with no digit or zone lost. */
const PARSED_TYPES = new Set([16, 21, 23, 114, 700, 701, 3802]);

/** Runs one query on a connection of its own, which it closes without ever committing. */
export async function readOnlyQuery(sql: string, options: QueryOptions): Promise<QueryAnswer> {
  const connectionString = options.outbound.secret(options.secret);
  if (!/^postgres(ql)?:\/\//.test(connectionString)) {
    throw new Error(`${options.secret} must hold a URL that starts with postgres://.`);
  }
  const { default: pg } = await import("pg");
  const client = new pg.Client({
    connectionString,
    types: { getTypeParser: (oid: number) => (PARSED_TYPES.has(oid) ? pg.types.getTypeParser(oid) : String) },
  });
  // Read back from the driver, since the URL's query string can override its host and port.
  options.outbound.checkHost(client.host, client.port);

  const signal = AbortSignal.any([options.signal, AbortSignal.timeout(options.timeoutMs + GRACE_MS)]);
  const hangUp = (): unknown => client.connection.stream.destroy(new Error("The query was cut short."));
  signal.throwIfAborted();
  signal.addEventListener("abort", hangUp);
  // A broken connection also rejects the pending query, and is reported there.
  client.on("error", () => {});
  try {
    return await fetchRows(client, sql, options);
  } catch (error) {
    if (!(error instanceof pg.DatabaseError && error.code === "42601")) throw error;
    throw new Error(`Give exactly one SELECT statement: ${error.message}.`, { cause: error });
  } finally {
    signal.removeEventListener("abort", hangUp);
    await client.end();
  }
}

import { type Kysely, sql } from "kysely";
import type { Tables } from "./tables.js";

/** How such a transaction shows in `pg_stat_activity`, which is where the watchdog looks. */
export const LONG_WORK = "rulebench long work";

/** Lets the open transaction run, or wait for locks, for as long as PostgreSQL shows that it is doing so. */
export async function allowLongWork(transaction: Kysely<Tables>): Promise<void> {
  await sql`
    set local application_name = ${sql.lit(LONG_WORK)};
    set local idle_in_transaction_session_timeout = '10min'`.execute(transaction);
}

/** A transaction that starting processes take turns at. The lock ends with it, as a pooler needs. */
export function duringStartUp(
  db: Kysely<Tables>,
  work: (transaction: Kysely<Tables>) => Promise<void>,
): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    await allowLongWork(transaction);
    await sql`select pg_advisory_xact_lock(hashtext('rulebench start-up'))`.execute(transaction);
    await work(transaction);
  });
}

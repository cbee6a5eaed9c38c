import { type Kysely, sql } from "kysely";
import type { Tables } from "../database/tables.js";
import { JOB_TABLE, JOBS_SCHEMA, QUEUE_TABLE } from "./schema.js";

const KEPT = sql.raw(
  "id, name, data, retry_limit, retry_count, retry_delay, retry_backoff, start_after, started_on, created_on, dead_letter",
);

/**
 * Version 0.1.0 queued its jobs in the schema `pgboss`. Those that are unfinished move here. They are told from
 * another program's by their workspace, as a queue's name may be anyone's.
 */
export async function takeOverEarlierJobs(db: Kysely<Tables>): Promise<void> {
  const { rows } = await sql`
    select from pg_class join pg_namespace on pg_namespace.oid = relnamespace
    where nspname = 'pgboss' and pg_has_role(relowner, 'usage')
      and relname = 'j' || encode(sha224('tool-history-retention'), 'hex')`.execute(db);
  // That table is the sign that 0.1.0 has run here.
  if (rows.length === 0) return;
  await sql`
    with moved as (
      delete from pgboss.job
      where state < 'completed' and name in (select name from ${QUEUE_TABLE})
        and data->>'workspace_id' in (select id from workspaces)
      returning *
    )
    insert into ${JOB_TABLE} (${KEPT}, state, policy)
    select ${KEPT}, state::text::${sql.id(JOBS_SCHEMA, "job_state")}, 'standard' from moved`.execute(db);
}

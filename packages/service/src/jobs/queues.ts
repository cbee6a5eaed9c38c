import { type Kysely, sql } from "kysely";
import PgBoss from "pg-boss";
import type { Pool } from "../database/connection.js";
import { duringStartUp } from "../database/long-work.js";
import type { Tables } from "../database/tables.js";
import { takeOverEarlierJobs } from "./earlier-jobs.js";
import { giveUpQueue, type Job } from "./job.js";
import { JOBS_SCHEMA } from "./schema.js";

/** pg-boss on the service's own pool. Polling, schedules and upkeep are the worker's. */
export async function openQueues(
  pool: Pool,
  db: Kysely<Tables>,
  jobs: readonly Job<never>[],
): Promise<PgBoss> {
  const boss = new PgBoss({
    schema: JOBS_SCHEMA,
    supervise: false,
    schedule: false,
    db: {
      async executeSql(text, values) {
        const connection = await pool.connect();
        try {
          return await connection.query(text, values);
        } catch (error) {
          // Some of pg-boss's texts open a transaction, which must not reach the connection's next user.
          await connection.query("rollback").catch(() => {});
          throw error;
        } finally {
          connection.release();
        }
      },
    },
  });
  await duringStartUp(db, install);
  await boss.start();
  // Processes that made a queue together would deadlock, and `boss.createQueue` cannot join a transaction.
  await duringStartUp(db, async (transaction) => {
    const names = jobs.flatMap((job) => (job.giveUp ? [job.name, giveUpQueue(job)] : [job.name]));
    await sql`
      select ${sql.id(JOBS_SCHEMA, "create_queue")}(name, '{"policy": "standard"}')
      from unnest(${names}::text[]) as name`.execute(transaction);
    await takeOverEarlierJobs(transaction);
  });
  return boss;
}

/** pg-boss would do this as it starts, but fails when two processes do so together. */
async function install(transaction: Kysely<Tables>): Promise<void> {
  const { rows } = await sql`select from pg_class, pg_namespace
    where pg_namespace.oid = relnamespace and nspname = ${JOBS_SCHEMA} and relname = 'version'`.execute(
    transaction,
  );
  if (rows.length > 0) return;
  await sql
    .raw(PgBoss.getConstructionPlans(JOBS_SCHEMA).replace(/\b(BEGIN|COMMIT);/g, ""))
    .execute(transaction);
}

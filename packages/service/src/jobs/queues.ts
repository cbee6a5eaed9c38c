import PgBoss from "pg-boss";
import type { Pool } from "../database/connection.js";
import { giveUpQueue, type Job } from "./job.js";

/** pg-boss on the service's own pool. Polling, schedules and upkeep are the worker's. */
export async function openQueues(pool: Pool, jobs: readonly Job<never>[]): Promise<PgBoss> {
  const boss = new PgBoss({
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
  await boss.start();
  for (const job of jobs) {
    await boss.createQueue(job.name);
    if (job.giveUp) await boss.createQueue(giveUpQueue(job));
  }
  return boss;
}

import { sql } from "kysely";
import type { Service } from "../runtime/service.js";
import { JOB_TABLE } from "./schema.js";

/** One try at a job, held by this worker. */
export interface Claim {
  readonly id: string;
  readonly retryCount: number;
  readonly controller: AbortController;
}

/**
 * pg-boss 10 has no heartbeat, so the worker gives it one: a running job's `started_on` is moved forward,
 * and a job whose worker stops doing so is expired after the lease. Claims that were lost are returned.
 */
export async function renewClaims(service: Service, claims: readonly Claim[]): Promise<Claim[]> {
  if (claims.length === 0) return [];
  const { rows } = await sql<{ id: string; retry_count: number }>`
    update ${JOB_TABLE}
    set started_on = now(), expire_in = ${service.settings.jobLeaseSeconds}::int * interval '1 second'
    from unnest(${claims.map(({ id }) => id)}::uuid[], ${claims.map(({ retryCount }) => retryCount)}::int[])
      as claim (id, retry_count)
    where job.id = claim.id and job.retry_count = claim.retry_count and job.state = 'active'
    returning job.id, job.retry_count`.execute(service.db);
  const held = new Set(rows.map((row) => `${row.id} ${row.retry_count}`));
  return claims.filter((claim) => !held.has(`${claim.id} ${claim.retryCount}`));
}

/** Hands the jobs of dead workers back to their queues. */
export async function expireClaims(service: Service): Promise<void> {
  const lease = sql`${service.settings.jobLeaseSeconds}::int * interval '1 second'`;
  // A worker may die before its first renewal has set the lease.
  await sql`
    update ${JOB_TABLE} set expire_in = ${lease}
    where state = 'active' and expire_in = interval '15 minutes'`.execute(service.db);
  await service.boss.expire();
}

export async function queuesWithWork(service: Service, names: readonly string[]): Promise<string[]> {
  const { rows } = await sql<{ name: string }>`
    select name from unnest(${names}::text[]) as queue (name)
    where exists (
      select from ${JOB_TABLE} where job.name = queue.name and state < 'active' and start_after < now()
    )`.execute(service.db);
  return rows.map(({ name }) => name);
}

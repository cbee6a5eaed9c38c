import { sql } from "kysely";

/** Not pg-boss's default, since its upkeep covers a whole schema and another program may be using that one. */
export const JOBS_SCHEMA = "rulebench_jobs";

export const JOB_TABLE = sql.id(JOBS_SCHEMA, "job");
export const QUEUE_TABLE = sql.id(JOBS_SCHEMA, "queue");

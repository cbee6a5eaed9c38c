import { statfs } from "node:fs/promises";
import { sql } from "kysely";
import { ServiceError } from "../requests/errors.js";
import type { Service } from "../runtime/service.js";

/** The embedded database takes room for its log in files of this size. */
const LEAST_FREE_BYTES = 16 * 1024 * 1024;

/** Throws unless the database can be read, as each decision needs, and takes writes. */
export async function checkDatabase({ db, settings }: Service): Promise<void> {
  const { rows } = await sql<{ read_only: boolean }>`
    select current_setting('transaction_read_only')::boolean as read_only, exists (select from workspaces)`
    .execute(db)
    .catch(() => {
      throw new ServiceError("unavailable", "The database cannot be reached.");
    });
  if (rows[0]?.read_only) throw new ServiceError("unavailable", "The database is read-only.");
  if (settings.databaseUrl) return;
  const { bavail, bsize } = await statfs(settings.dataDir);
  if (bavail * bsize < LEAST_FREE_BYTES)
    throw new ServiceError("unavailable", "The database's disk is full.");
}

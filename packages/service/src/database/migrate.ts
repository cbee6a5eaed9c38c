import { type Kysely, type Migration, Migrator, sql } from "kysely";
import { StartUpError } from "../start-up-error.js";
import { MIGRATIONS } from "./migrations/index.js";
import type { Tables } from "./tables.js";

/** Brings the database up to date, all in one transaction. */
export async function migrate(db: Kysely<Tables>): Promise<void> {
  const migrations: Record<string, Migration> = {};
  for (const [name, text] of Object.entries(MIGRATIONS)) {
    migrations[name] = { up: async (transaction) => void (await sql.raw(text).execute(transaction)) };
  }
  const { error } = await new Migrator({
    db,
    provider: { getMigrations: async () => migrations },
  }).migrateToLatest();
  if (!error) return;
  const { message } = error as Error;
  throw new StartUpError(
    message.includes("previously executed migration")
      ? `The database was made by a newer Rulebench. Run that version or a later one (${message}).`
      : `The database could not be brought up to date, and is unchanged: ${message}`,
    { cause: error },
  );
}

import { type Kysely, sql } from "kysely";
import { StartUpError } from "../start-up-error.js";
import { duringStartUp } from "./long-work.js";
import { MIGRATIONS } from "./migrations/index.js";
import type { Tables } from "./tables.js";

/**
 * Brings the database up to date, all in one transaction. It keeps kysely's table but not its migrator, whose lock
 * belongs to the session and so is never freed behind a pooler.
 */
export async function migrate(db: Kysely<Tables>): Promise<void> {
  try {
    await duringStartUp(db, applyMissing);
  } catch (error) {
    if (error instanceof StartUpError) throw error;
    throw new StartUpError(
      `The database could not be brought up to date, and is unchanged: ${(error as Error).message}`,
      { cause: error },
    );
  }
}

async function applyMissing(db: Kysely<Tables>): Promise<void> {
  await sql`
    create table if not exists kysely_migration (name varchar(255) primary key, timestamp varchar(255) not null)`.execute(
    db,
  );
  const { rows } = await sql<{ name: string }>`select name from kysely_migration`.execute(db);
  const applied = rows.map(({ name }) => name);
  const unknown = applied.find((name) => !Object.hasOwn(MIGRATIONS, name));
  if (unknown) {
    throw new StartUpError(
      `The database was made by a newer Rulebench (it has the migration ${unknown}). Run that version or a later one.`,
    );
  }
  for (const name of Object.keys(MIGRATIONS).sort()) {
    if (applied.includes(name)) continue;
    await sql.raw(MIGRATIONS[name] ?? "").execute(db);
    await sql`insert into kysely_migration values (${name}, ${new Date().toISOString()})`.execute(db);
  }
}

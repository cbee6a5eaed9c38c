import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { appendFile, cp, mkdir, mkdtemp, rename, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import pg from "pg";

/** The PostgreSQL server to test on. Without one, tests use the embedded database. */
export const POSTGRES_URL = process.env.TEST_DATABASE_URL || undefined;

/** A new, empty database: `env` holds the settings that name it. */
export function createTestDatabase() {
  return POSTGRES_URL ? createPostgresDatabase(POSTGRES_URL) : createEmbeddedDatabase();
}

export async function createPostgresDatabase(serverUrl) {
  const name = `test_${randomBytes(8).toString("hex")}`;
  async function run(statement) {
    const client = new pg.Client(serverUrl);
    await client.connect();
    await client.query(statement).finally(() => client.end());
  }
  await run(`create database ${name}`);
  const url = new URL(serverUrl);
  url.pathname = name;
  // A busy machine is not to be taken for a database that has stopped.
  return {
    env: { DATABASE_URL: url.href, RULEBENCH_DATABASE_TIMEOUT_MS: "60000" },
    remove: () => run(`drop database ${name} with (force)`),
  };
}

export async function createEmbeddedDatabase() {
  const dataDir = await mkdtemp(join(tmpdir(), "rulebench-test-"));
  await cp(await blankEmbeddedFolder(), dataDir, { recursive: true });
  return {
    env: { RULEBENCH_DATA_DIR: dataDir },
    remove: () => rm(dataDir, { recursive: true, force: true }),
  };
}

/** Making a PGlite folder takes seconds and copying one does not. It holds no table, so migrations still run. */
async function blankEmbeddedFolder() {
  const cache = fileURLToPath(new URL("../../node_modules/.cache", import.meta.url));
  const folder = join(cache, "blank-pglite-0.6-unsynced");
  if (existsSync(folder)) return folder;
  await mkdir(cache, { recursive: true });
  const draft = await mkdtemp(`${folder}-`);
  const { openEmbedded } = await import("../../packages/service/src/database/embedded.js");
  await (await openEmbedded(draft)).end();
  // Tests need not outlive a power cut.
  await appendFile(join(draft, "database/postgresql.auto.conf"), "fsync = off\n");
  // Another test file may have finished first.
  await rename(draft, folder).catch(() => rm(draft, { recursive: true }));
  return folder;
}

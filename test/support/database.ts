import { createHash, randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { appendFile, cp, mkdir, mkdtemp, readFile, rename, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { ROOT } from "../../scripts/published-packages.mjs";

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

export const createEmbeddedDatabase = async () => copyOf(await blankFolder());

/** The same, but on the embedded database its tables are made already. For tests that are not about making them. */
export async function createReadyDatabase() {
  return POSTGRES_URL ? createPostgresDatabase(POSTGRES_URL) : copyOf(await migratedFolder());
}

async function copyOf(folder) {
  const dataDir = await mkdtemp(join(tmpdir(), "rulebench-test-"));
  await cp(folder, dataDir, { recursive: true });
  return {
    env: { RULEBENCH_DATA_DIR: dataDir },
    remove: () => rm(dataDir, { recursive: true, force: true }),
  };
}

const blankFolder = () =>
  keptFolder("blank", [], async (draft) => {
    const { openEmbedded } = await import("../../packages/service/src/database/embedded.js");
    await (await openEmbedded(draft)).end();
    // Tests need not outlive a power cut.
    await appendFile(join(draft, "database/postgresql.auto.conf"), "fsync = off\n");
  });

async function migratedFolder() {
  const { MIGRATIONS } = await import("../../packages/service/src/database/migrations/index.js");
  const { JOBS } = await import("../../packages/service/src/features.js");
  const { openService } = await import("@rulebench/service");
  const queues = JOBS.map(({ name, giveUp }) => [name, Boolean(giveUp)]);
  const queueCode = await readFile(join(ROOT, "packages/service/src/jobs/queues.ts"), "utf8");
  return keptFolder("migrated", [MIGRATIONS, queues, queueCode], async (draft) => {
    await cp(await blankFolder(), draft, { recursive: true });
    await (await openService({ RULEBENCH_DATA_DIR: draft })).close();
  });
}

/** Making a PGlite folder takes seconds and copying one does not. It is made again when what it is made of changes. */
async function keptFolder(name, madeOf, make) {
  const service = await readFile(join(ROOT, "packages/service/package.json"), "utf8");
  const hash = createHash("sha256")
    .update(JSON.stringify([service, madeOf]))
    .digest("hex");
  const cache = join(ROOT, "node_modules/.cache/test-databases");
  const folder = join(cache, `${name}-${hash.slice(0, 16)}`);
  if (existsSync(folder)) return folder;
  await mkdir(cache, { recursive: true });
  const draft = await mkdtemp(`${folder}-`);
  await make(draft);
  // Another test file may have finished first.
  await rename(draft, folder).catch(() => rm(draft, { recursive: true }));
  return folder;
}

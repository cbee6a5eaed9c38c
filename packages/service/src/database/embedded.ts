import { existsSync } from "node:fs";
import { mkdir, open, readdir, rename, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { StartUpError } from "../start-up-error.js";
import type { Pool } from "./connection.js";
import { type Log, openPoolOfOne } from "./embedded-pool.js";
import { startSession } from "./embedded-session.js";
import { withUpkeep } from "./embedded-upkeep.js";
import { lockFolder } from "./folder-lock.js";

export async function openEmbedded(dataDir: string, log: Log = console): Promise<Pool> {
  let unlock: (() => Promise<void>) | undefined;
  try {
    await mkdir(dataDir, { recursive: true, mode: 0o700 });
    unlock = await lockFolder(dataDir);
    const folder = join(dataDir, "database");
    if (!existsSync(folder)) await createDatabase(folder);
    const pool = withUpkeep(await openPoolOfOne(folder, log), log);
    return { connect: pool.connect, end: () => pool.end().finally(unlock) };
  } catch (error) {
    await unlock?.();
    throw new StartUpError(
      `The data folder ${dataDir} (RULEBENCH_DATA_DIR) cannot be used: ${(error as Error).message}`,
    );
  }
}

/** Built under another name, so that a first start that is cut short leaves no half-made database. */
async function createDatabase(folder: string): Promise<void> {
  const unfinished = `${folder}.new`;
  await rm(unfinished, { recursive: true, force: true });
  await (await startSession(unfinished)).close();
  // PGlite copies the first files in, so PostgreSQL does not know that they need syncing.
  for (const name of ["", ...(await readdir(unfinished, { recursive: true }))])
    await sync(join(unfinished, name));
  await rename(unfinished, folder);
  await sync(dirname(folder));
}

async function sync(path: string): Promise<void> {
  // Windows syncs no folder, and no file that is open only for reading.
  if (process.platform === "win32") return;
  const file = await open(path);
  await file.sync().finally(() => file.close());
}

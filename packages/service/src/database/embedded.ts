import { existsSync } from "node:fs";
import { mkdir, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { StartUpError } from "../start-up-error.js";
import { PARSERS } from "./columns.js";
import type { Connection, Pool } from "./connection.js";
import { lockFolder } from "./folder-lock.js";

export async function openEmbedded(dataDir: string): Promise<Pool> {
  let unlock: (() => Promise<void>) | undefined;
  try {
    await mkdir(dataDir, { recursive: true, mode: 0o700 });
    unlock = await lockFolder(dataDir);
    const folder = join(dataDir, "database");
    if (!existsSync(folder)) await createDatabase(folder);
    return poolOfOne(await PGlite.create(folder, { parsers: PARSERS }), unlock);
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
  await (await PGlite.create(unfinished)).close();
  await rename(unfinished, folder);
}

/** PGlite is a single session, so its users take turns, each for a whole transaction. */
function poolOfOne(database: PGlite, unlock: () => Promise<void>): Pool {
  let lastTurn: Promise<void> = Promise.resolve();

  const query: Connection["query"] = async (text, values = []) => {
    const result =
      values.length > 0 ? await database.query(text, [...values]) : (await database.exec(text)).at(-1);
    return { command: result?.command ?? "", rowCount: result?.rowCount ?? 0, rows: result?.rows ?? [] };
  };

  async function connect(): Promise<Connection> {
    const previous = lastTurn;
    let release!: () => void;
    lastTurn = new Promise((resolve) => {
      release = resolve;
    });
    await previous;
    // PGlite never waits for I/O, so a loop of queries would otherwise starve timers and sockets.
    await new Promise(setImmediate);
    return { query, release: () => release() };
  }

  return {
    connect,
    exclusively: (work) => work(),
    async end() {
      const last = await connect();
      await database.close();
      await unlock();
      last.release();
    },
  };
}

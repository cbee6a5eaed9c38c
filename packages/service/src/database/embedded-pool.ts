import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import type { Connection, Pool } from "./connection.js";
import { startSession } from "./embedded-session.js";

export type Log = Pick<Logger, "warn" | "error">;

const RESTART_MS = 3000;

/**
 * PGlite is a single session, so its users take turns, each for a whole transaction. When it stops, as it does if
 * its log meets a full disk, queries fail until it has been started again and has recovered from that log.
 */
export async function openPoolOfOne(folder: string, log: Log): Promise<Pool> {
  let session = await startSession(folder);
  let lastTurn: Promise<void> = Promise.resolve();
  const ending = new AbortController();

  async function restartWhenStopped(): Promise<void> {
    let failure = await session.ended;
    while (!ending.signal.aborted) {
      log.error({ reason: failure.message }, "The embedded database is down, and will be started again");
      try {
        await sleep(RESTART_MS, undefined, { signal: ending.signal });
        session = await startSession(folder);
        log.warn("The embedded database is up again");
        failure = await (ending.signal.aborted ? session.close().then(() => failure) : session.ended);
      } catch (error) {
        failure = error as Error;
      }
    }
  }
  const restarting = restartWhenStopped();

  async function connect(): Promise<Connection> {
    const previous = lastTurn;
    let release!: () => void;
    lastTurn = new Promise((resolve) => {
      release = resolve;
    });
    await previous;
    // A turn keeps its session, so the rest of a broken transaction cannot run in the next one.
    return { query: session.query, release: () => release() };
  }

  return {
    connect,
    async end() {
      const last = await connect();
      ending.abort();
      await session.close();
      await restarting;
      last.release();
    },
  };
}

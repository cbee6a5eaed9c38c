import { mask } from "@rulebench/policy-core/secrets";
import { Kysely, PostgresDialect, type PostgresPool } from "kysely";
import { type DestinationStream, pino } from "pino";
import type { Pool } from "./database/connection.js";
import { migrate } from "./database/migrate.js";
import { openPostgres } from "./database/postgres.js";
import type { Tables } from "./database/tables.js";
import { FEATURES, JOBS } from "./features.js";
import { openQueues } from "./jobs/queues.js";
import type { Service } from "./runtime/service.js";
import { type Environment, readSettings } from "./runtime/settings.js";

export interface OpenService extends Service {
  close(): Promise<void>;
}

/** Checks the settings, opens the database and migrates it. Any number of processes may do so together. */
export async function openService(env: Environment, logTo?: DestinationStream): Promise<OpenService> {
  const settings = await readSettings(
    env,
    FEATURES.flatMap((feature) => feature.checkSettings ?? []),
  );
  const log = pino(
    {
      level: settings.logLevel,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      hooks: { streamWrite: (line) => mask(line).value },
      // Errors of drivers and SDKs carry rows, headers and request bodies.
      serializers: {
        err: ({ name, message, code, stack }: NodeJS.ErrnoException) => ({ name, message, code, stack }),
      },
    },
    logTo,
  );
  const pool: Pool = settings.databaseUrl
    ? await openPostgres(settings.databaseUrl, log, settings.databaseTimeoutMs)
    : await (await import("./database/embedded.js")).openEmbedded(settings.dataDir, log);

  try {
    const db = new Kysely<Tables>({
      dialect: new PostgresDialect({ pool: pool as unknown as PostgresPool }),
    });
    await migrate(db);
    const boss = await openQueues(pool, db, JOBS);
    const service: OpenService = {
      db,
      settings,
      log,
      boss,
      get root() {
        return service;
      },
      afterCommit: (effect) => effect(),
      async close() {
        await Promise.allSettled(FEATURES.map(async (feature) => feature.close?.(service)));
        await db.destroy();
      },
    };
    return service;
  } catch (error) {
    await pool.end();
    throw error;
  }
}

import { createWriteStream, existsSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { sql } from "kysely";
import { allowLongWork } from "../database/index.js";
import { MIGRATIONS } from "../database/migrations/index.js";
import { JOB_TABLE } from "../jobs/schema.js";
import { inTransaction, type Service } from "../runtime/index.js";
import { StartUpError } from "../start-up-error.js";
import {
  type BackupLine,
  type BackupSummary,
  FORMAT,
  type Header,
  type Row,
  type UnfinishedJob,
} from "./format.js";
import { inWorkspaces, readTableShapes } from "./schema.js";

const ROWS_AT_A_TIME = 100;

/** Writes one workspace, by id or name, or all of them, as they stood at one moment. */
export async function backUp(outer: Service, file: string, workspace?: string): Promise<BackupSummary> {
  if (existsSync(file)) throw new StartUpError(`${file} exists already, and is never overwritten.`);
  const unfinished = `${file}.${process.pid}.partial`;
  try {
    return await inTransaction(outer, async (service) => {
      await sql`set transaction isolation level repeatable read, read only`.execute(service.db);
      await allowLongWork(service.db);
      const all = await service.db
        .selectFrom("workspaces")
        .select(["id", "name"])
        .orderBy("created_at")
        .execute();
      const workspaces = all.filter(({ id, name }) => [undefined, id, name].includes(workspace));
      if (workspaces.length === 0) {
        const known = all.map(({ id, name }) => `\n  ${id}  ${JSON.stringify(name)}`).join("");
        throw new StartUpError(
          known
            ? `There is no workspace "${workspace}". These exist:${known}`
            : "This database holds no workspace.",
        );
      }

      let rows = 0;
      async function* text(): AsyncGenerator<string> {
        for await (const lines of linesOf(service, workspaces)) {
          rows += lines.filter(Array.isArray).length;
          yield lines.map((line) => `${JSON.stringify(line)}\n`).join("");
        }
        yield `${JSON.stringify({ rows })}\n`;
      }
      await pipeline(text, createGzip(), createWriteStream(unfinished, { mode: 0o600, flush: true }));

      await rename(unfinished, file);
      return { workspaces, rows };
    });
  } finally {
    await rm(unfinished, { force: true });
  }
}

async function* linesOf(service: Service, workspaces: Header["workspaces"]): AsyncGenerator<BackupLine[]> {
  const { db } = service;
  const ids = workspaces.map(({ id }) => id);
  yield [
    {
      format: FORMAT,
      version: 1,
      created_at: new Date().toISOString(),
      migrations: Object.keys(MIGRATIONS),
      workspaces,
    },
  ];

  const tables = await readTableShapes(service);
  for (const table of tables) {
    const owned = inWorkspaces(table, tables, ids);
    if (!owned) continue;
    const columns = table.columns.map(({ name }) => name);
    yield [{ table: table.name, columns }];
    const values = sql.join(columns.map((name) => sql`${sql.id(name)}::text as ${sql.id(name)}`));
    await sql`declare backup no scroll cursor for select ${values} from ${sql.id(table.name)} where ${owned}`.execute(
      db,
    );
    for (;;) {
      const { rows } = await sql<
        Record<string, string | null>
      >`fetch ${sql.lit(ROWS_AT_A_TIME)} from backup`.execute(db);
      if (rows.length === 0) break;
      yield rows.map((row): Row => columns.map((name) => row[name] ?? null));
    }
    await sql`close backup`.execute(db);
  }

  const jobs = await sql<UnfinishedJob>`
    select name as job, data from ${JOB_TABLE}
    where state < 'completed' and data->>'workspace_id' = any(${ids}::text[])`.execute(db);
  yield jobs.rows;
}

import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { sql } from "kysely";
import { allowLongWork, isUniqueViolation } from "../database/index.js";
import { MIGRATIONS } from "../database/migrations/index.js";
import { FEATURES } from "../features.js";
import { enqueue, giveUpQueue } from "../jobs/job.js";
import { inTransaction, type Service } from "../runtime/index.js";
import { StartUpError } from "../start-up-error.js";
import { lockWorkspaceList } from "../workspaces/index.js";
import {
  type BackupLine,
  type BackupSummary,
  FORMAT,
  type Header,
  type Row,
  type TableStart,
  type UnfinishedJob,
} from "./format.js";
import { idList, readTableShapes } from "./schema.js";

const BATCH_ROWS = 2000;
const BATCH_CHARACTERS = 8 * 1024 * 1024;

/** Adds a backup's workspaces to the database: all of them whole, or nothing. */
export async function restore(outer: Service, file: string): Promise<BackupSummary> {
  const lines = readLines(file);
  try {
    const header = (await lines.next()).value as Header | undefined;
    if (header?.format !== FORMAT) throw new StartUpError(`${file} is not a Rulebench backup.`);
    if (header.version !== 1 || header.migrations.some((name) => !Object.hasOwn(MIGRATIONS, name))) {
      throw new StartUpError(
        `${file} was made by a newer Rulebench. Restore it with that version or a later one.`,
      );
    }
    return await inTransaction(outer, async (service) => {
      await allowLongWork(service.db);
      await refuseWorkspacesThatExist(service, header);
      const { rows, jobs } = await inSchemaOf(service, header.migrations, () => load(service, lines));
      await endUnfinishedJobs(service, jobs);
      return { workspaces: header.workspaces, rows };
    });
  } catch (error) {
    if (!isUniqueViolation(error) || (error as { table?: string }).table !== "keys") throw error;
    throw new StartUpError(
      "The backup holds a key that this database has too, most likely RULEBENCH_ADMIN_KEY. Restore into an empty database, before Rulebench first starts on it.",
    );
  } finally {
    await lines.return(undefined);
  }
}

async function* readLines(file: string): AsyncGenerator<BackupLine> {
  // A failure of either stream is thrown by the loop below.
  const text = pipeline(createReadStream(file), createGunzip(), () => {}).setEncoding("utf8");
  let partial = "";
  try {
    for await (const chunk of text as AsyncIterable<string>) {
      const lines = chunk.split("\n");
      lines[0] = partial + lines[0];
      partial = lines.pop() ?? "";
      for (const line of lines) yield JSON.parse(line);
    }
  } catch (error) {
    throw new StartUpError(`${file} cannot be read as a backup: ${(error as Error).message}`);
  }
}

async function refuseWorkspacesThatExist(service: Service, { workspaces }: Header): Promise<void> {
  await lockWorkspaceList(service);
  const ids = workspaces.map(({ id }) => id);
  const existing = await service.db
    .selectFrom("workspaces")
    .select("name")
    .where("id", "in", ids)
    .executeTakeFirst();
  if (existing) {
    throw new StartUpError(
      `This database already has the workspace ${JSON.stringify(existing.name)}, and it is never overwritten.`,
    );
  }
}

/** An older backup is loaded into a scratch schema of its own age, migrated there, and then copied over. */
async function inSchemaOf<Result>(
  service: Service,
  applied: readonly string[],
  work: () => Promise<Result>,
): Promise<Result> {
  const { db } = service;
  const later = Object.keys(MIGRATIONS).filter((name) => !applied.includes(name));
  if (later.length === 0) return work();

  async function apply(names: readonly string[]): Promise<void> {
    for (const name of names) await sql.raw(MIGRATIONS[name] ?? "").execute(db);
  }
  const { rows } = await sql<{ home: string }>`select current_schema() as home`.execute(db);
  const home = rows[0]?.home ?? "public";
  await sql`create schema restoring; set local search_path = restoring`.execute(db);
  await apply(applied);
  const result = await work();
  await apply(later);
  for (const { name, columns } of await readTableShapes(service)) {
    const names = idList(columns.map((column) => column.name));
    await sql`insert into ${sql.id(home, name)} (${names}) select ${names} from ${sql.id(name)}`.execute(db);
  }
  await sql`drop schema restoring cascade; set local search_path to default`.execute(db);
  return result;
}

async function load(
  service: Service,
  lines: AsyncIterable<BackupLine>,
): Promise<{ rows: number; jobs: UnfinishedJob[] }> {
  const tables = await readTableShapes(service);
  const jobs: UnfinishedJob[] = [];
  let start: TableStart | undefined;
  let batch: Row[] = [];
  let characters = 0;
  let rows = 0;
  let expectedRows: number | undefined;

  async function flush(): Promise<void> {
    if (!start || batch.length === 0) return;
    const { table, columns } = start;
    const types = new Map(
      tables.find(({ name }) => name === table)?.columns.map(({ name, type }) => [name, type]),
    );
    const values = columns.map((name) => sql`${sql.id(name)}::${sql.raw(types.get(name) ?? "text")}`);
    const lists = columns.map((_, index) => sql`${batch.map((row) => row[index])}::text[]`);
    await sql`
      insert into ${sql.id(table)} (${idList(columns)})
      select ${sql.join(values)} from unnest(${sql.join(lists)}) as backup (${idList(columns)})`.execute(
      service.db,
    );
    rows += batch.length;
    batch = [];
    characters = 0;
  }

  for await (const line of lines) {
    if (Array.isArray(line)) {
      characters += line.reduce((sum, value) => sum + (value?.length ?? 0), 0);
      if (batch.push(line) >= BATCH_ROWS || characters > BATCH_CHARACTERS) await flush();
      continue;
    }
    await flush();
    if ("table" in line) start = line;
    else if ("job" in line) jobs.push(line);
    else if ("rows" in line) expectedRows = line.rows;
  }
  if (rows !== expectedRows) throw new StartUpError("The backup is cut short. Nothing was restored.");
  return { rows, jobs };
}

/** A run may have gone on after the backup, so running it again could repeat a live call. It is ended instead. */
async function endUnfinishedJobs(service: Service, unfinished: readonly UnfinishedJob[]): Promise<void> {
  for (const job of FEATURES.flatMap((feature) => feature.jobs ?? [])) {
    if (!job.giveUp) continue;
    const name = giveUpQueue(job);
    const items = unfinished
      .filter((each) => each.job === job.name || each.job === name)
      .map(({ data }) => data);
    await enqueue(service, { name }, items);
  }
}

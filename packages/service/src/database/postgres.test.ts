import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { backUp, changeWorkspace, inTransaction, openService } from "@rulebench/service";
import { sql } from "kysely";
import pg from "pg";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { createTestDatabase, POSTGRES_URL } from "../../../../test/support/database.js";
import { startServer } from "../../../../test/support/server.js";
import { readiness } from "./database.support.js";
import { PGBOUNCER, startPgBouncer, startProxy } from "./postgres.support.js";

const TIMEOUT_MS = 2000;

async function directly({ env }) {
  const client = new pg.Client(env.DATABASE_URL).on("error", () => {});
  await client.connect();
  onTestFinished(() => client.end());
  return client;
}

describe.runIf(POSTGRES_URL)("every wait on PostgreSQL ends", () => {
  const [database, proxy, server, workspace] = [{}, {}, {}, {}];
  const decide = async () => (await workspace.admin.post("/decisions", { tool: "act" })).status;
  const record = async () => (await workspace.admin.post("/tool-calls", { tool: "act" })).status;

  beforeAll(async () => {
    // Each failed request logs its error.
    vi.spyOn(console, "error").mockImplementation(() => {});
    Object.assign(database, await createTestDatabase());
    Object.assign(proxy, await startProxy(database.env.DATABASE_URL));
    const env = { DATABASE_URL: proxy.url, RULEBENCH_DATABASE_TIMEOUT_MS: String(TIMEOUT_MS) };
    Object.assign(server, await startServer({ database, env, worker: true }));
    Object.assign(workspace, await server.workspace());
  });

  afterAll(async () => {
    // Stopping must end too.
    proxy.silence();
    await server.stop();
    proxy.close();
    await database.remove();
  });

  test("when it goes silent, requests and /readyz get 503, and then all recovers", async () => {
    expect(await decide()).toBe(200);
    proxy.silence();

    await expect.poll(decide).toBe(503);
    expect(await Promise.all([decide(), record(), record(), readiness(server)])).toEqual([
      503, 503, 503, 503,
    ]);

    proxy.mend();
    await expect.poll(() => Promise.all([decide(), readiness(server)])).toEqual([200, 200]);
    expect(await record()).toBeLessThan(300);
  });

  test("a transaction on a connection that is lost for good fails, and its locks are freed", async () => {
    const lost = changeWorkspace(server.service, workspace.id, async ({ db }) => {
      proxy.silence();
      proxy.mend();
      await sql`select 1`.execute(db);
    });

    await expect(lost).rejects.toThrow();
    await expect
      .poll(async () => (await workspace.admin.post("/groups", { name: "later" })).status)
      .toBe(201);
  });

  test("a request that waits for a lock gets 503 and leaves nothing waiting, while a backup waits on", async () => {
    const folder = mkdtempSync(join(tmpdir(), "rulebench-backup-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const [holder, watcher] = [await directly(database), await directly(database)];
    await holder.query("begin; lock table tool_calls");
    const backup = backUp(server.service, join(folder, "all.backup"));

    expect(await record()).toBe(503);
    const inserts = `select from pg_stat_activity
      where datname = current_database() and wait_event_type = 'Lock' and query like '%insert into tool_calls%'`;
    await expect.poll(async () => (await watcher.query(inserts)).rowCount).toBe(0);
    await sleep(TIMEOUT_MS / 2);
    await holder.query("commit");

    expect((await backup).workspaces).toHaveLength(1);
  });

  test("a slow statement that is really running is left to finish", async () => {
    const slow = sql`select pg_sleep(${(2 * TIMEOUT_MS) / 1000})`;
    expect((await inTransaction(server.service, ({ db }) => slow.execute(db))).rows).toHaveLength(1);
  });
});

test.runIf(POSTGRES_URL && PGBOUNCER)(
  "behind PgBouncer in transaction mode, processes start together and again, and jobs run",
  async () => {
    const database = await createTestDatabase();
    onTestFinished(database.remove);
    const bouncer = await startPgBouncer(database.env.DATABASE_URL);
    onTestFinished(bouncer.close);
    const env = { ...database.env, DATABASE_URL: bouncer.url };

    for (const service of await Promise.all([1, 2, 3, 4].map(() => openService(env)))) await service.close();
    const server = await startServer({ database, env, worker: true });
    const { admin } = await server.workspace();
    await admin.ok.post("/tool-calls", { tool: "act" });
    const { id } = await admin.ok.post("/replays", {});
    await expect.poll(() => admin.ok.get(`/replays/${id}`)).toMatchObject({ status: "done", total: 1 });
    await server.stop();

    const { rows } = await (await directly(database)).query(`
      select from pg_locks join pg_database on pg_database.oid = database
      where locktype = 'advisory' and datname = current_database()`);
    expect(rows).toEqual([]);
  },
);

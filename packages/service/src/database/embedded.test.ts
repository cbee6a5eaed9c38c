import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readdirSync, rmSync, statfsSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sql } from "kysely";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { createEmbeddedDatabase, POSTGRES_URL } from "../../../../test/support/database.js";
import { startServer } from "../../../../test/support/server.js";
import { retentionJob } from "../tool-history/retention.js";
import { filler, readiness, report, reportedCall } from "./database.support.js";

const MEGABYTE = 1024 * 1024;
const DAY = 24 * 60 * 60 * 1000;
const patiently = { timeout: 100_000, interval: 250 };

describe.skipIf(POSTGRES_URL)("the embedded database", () => {
  let disk = "";
  let isSmallDisk = false;
  const server = {};

  beforeAll(async () => {
    disk = mkdtempSync(join(tmpdir(), "rulebench-disk-"));
    isSmallDisk = spawnSync("mount", ["-t", "tmpfs", "-o", "size=200m", "tmpfs", disk]).status === 0;
    const blank = await createEmbeddedDatabase();
    cpSync(blank.env.RULEBENCH_DATA_DIR, disk, { recursive: true });
    await blank.remove();
    // As a user's folder is, without the tests' `fsync = off`.
    writeFileSync(join(disk, "database/postgresql.auto.conf"), "");
    Object.assign(server, await startServer({ database: { env: { RULEBENCH_DATA_DIR: disk } } }));
  });

  afterAll(async () => {
    await Promise.resolve(server.stop?.()).finally(() => isSmallDisk && spawnSync("umount", ["-l", disk]));
    rmSync(disk, { recursive: true });
  });

  const select = async (text) => (await sql.raw(text).execute(server.service.db)).rows[0];

  test("syncs its log for each commit", async ({ skip }) => {
    const { admin } = await server.workspace();
    const tracer = spawn("strace", ["-f", "-y", "-e", "trace=fsync", "-p", String(process.pid)]);
    let trace = "";
    tracer.stderr.on("data", (text) => {
      trace += text;
    });
    await Promise.race([once(tracer.stderr, "data"), once(tracer, "close")]).catch(() => {});
    skip(!trace.includes("attached"), "strace is missing, or may not watch a process here");

    for (let count = 0; count < 20; count++) await admin.ok.post("/tool-calls", { tool: "act" });
    tracer.kill();
    await once(tracer, "close");

    expect(trace.match(/fsync\(\d+<.*pg_wal\/\w{24}>/g)?.length).toBeGreaterThanOrEqual(20);
  });

  test("decides while a long query runs", async () => {
    const { admin } = await server.workspace();
    for (let count = 0; count < 3; count++) await admin.ok.post("/decisions", { tool: "act" });

    // The one connection is held until the decisions are in, and is busy for longer than any lease.
    await server.service.db.connection().execute(async (db) => {
      let isDone = false;
      const long = sql`select pg_sleep(3)`.execute(db).then(() => {
        isDone = true;
      });
      await admin.ok.post("/decisions", { tool: "act" });
      expect(isDone).toBe(false);
      await long;
      await admin.ok.post("/decisions", { tool: "act" });
    });
  });

  test("analyses its tables, and with retention its folder levels off", async () => {
    const { admin } = await server.workspace();
    await admin.ok.put("/tool-history-settings", { retention_days: 1, masked_paths: [] });
    const params = { text: filler(4000) };
    const tableSize = async () => (await select("select pg_total_relation_size('tool_calls') as size")).size;

    for (let round = 0; round < 3; round++) {
      for (let batch = 0; batch < 8; batch++) {
        await report(
          admin,
          Array.from({ length: 200 }, () => reportedCall(Date.now() - 2 * DAY, { params })),
        );
      }
      await expect
        .poll(
          async () => (await select("select reltuples from pg_class where relname = 'tool_calls'")).reltuples,
        )
        .toBeGreaterThan(1000);
      const full = await tableSize();
      await retentionJob.run(server.service, {}, { attempt: 1, signal: new AbortController().signal });
      await expect.poll(tableSize).toBeLessThan(full / 3);
    }

    const log = join(disk, "database/pg_wal");
    await expect
      .poll(() => readdirSync(log).reduce((sum, name) => sum + statSync(join(log, name)).size, 0))
      .toBeLessThan(33 * MEGABYTE);
    expect(
      (
        await select(
          "select checkpoint_time > pg_postmaster_start_time() as is_later from pg_control_checkpoint()",
        )
      ).is_later,
    ).toBe(true);
  });

  test("answers 503 on a full disk, and recovers with all that it acknowledged", async ({ skip }) => {
    skip(!isSmallDisk, "a small tmpfs cannot be mounted here");
    const { admin } = await server.workspace();
    const { bavail, bsize } = statfsSync(disk);
    const ballast = join(disk, "ballast");
    writeFileSync(ballast, Buffer.alloc(bavail * bsize - 12 * MEGABYTE));
    onTestFinished(() => rmSync(ballast, { force: true }));
    const call = { tool: "act", params: { text: filler(200_000) } };
    const acknowledged = [];
    const statuses = new Set();
    async function record() {
      const { status, body } = await admin.post("/tool-calls", call);
      statuses.add(status);
      if (status < 300) acknowledged.push(body.id);
      return status < 300;
    }

    for (let failures = 0; failures < 10 && acknowledged.length < 500; ) if (!(await record())) failures++;
    // A table that cannot grow is an error. A log that cannot grow stops PostgreSQL.
    await sql`select pg_switch_wal(); checkpoint; select pg_switch_wal(); checkpoint`
      .execute(server.service.db)
      .catch(() => {});
    await expect.poll(() => server.logs.map(({ msg }) => msg).join()).toContain("embedded database is down");
    expect([...statuses].filter((status) => status >= 300)).toEqual([503]);
    expect(await readiness(server)).toBe(503);

    rmSync(ballast);
    await expect.poll(record, patiently).toBe(true);
    expect(await readiness(server)).toBe(200);
    const stored = (await admin.ok.get("/tool-calls/export")).trim().split("\n");
    expect(stored.map((line) => JSON.parse(line).id)).toEqual(expect.arrayContaining(acknowledged));
  });
});

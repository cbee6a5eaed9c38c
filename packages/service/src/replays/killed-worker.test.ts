import { randomUUID } from "node:crypto";
import pg from "pg";
import { describe, expect, onTestFinished, test } from "vitest";
import { POSTGRES_URL } from "../../../../test/support/database.js";
import { startWorkerProcess } from "../../../../test/support/programs.js";
import { useServer } from "../../../../test/support/server.js";

const BLOCK_ALL = { version: 1, default: "block", rules: [] };

describe.runIf(POSTGRES_URL)("a large replay, with workers as their own processes", () => {
  const server = useServer({ env: { RULEBENCH_JOB_LEASE_SECONDS: "4" } });

  async function startWorker() {
    const worker = await startWorkerProcess(server.env);
    onTestFinished(() => worker.stop("SIGKILL"));
    return worker;
  }

  function recordAllowedCalls(admin, count) {
    const time = Date.now().toString(16).padStart(12, "0");
    const calls = Array.from({ length: count }, () => ({
      id: `${time.slice(0, 8)}-${time.slice(8)}-7${randomUUID().slice(15)}`,
      call: { tool: "refund", user: { id: "guest", role: "member", groups: [] }, source: "chat", params: {} },
      is_member: false,
      decision: {
        allowed: true,
        effect: "allow",
        decided_by: "default",
        rule_id: null,
        reason: "",
        revision: null,
      },
      classifiers: [],
    }));
    return admin.ok.post("/tool-calls/batch", { calls, outcomes: [] });
  }

  /** Makes a replay wait at its second page. Resolves to the function that lets it go on. */
  async function holdAtSecondPage() {
    const database = new pg.Client(server.env.DATABASE_URL);
    await database.connect();
    await database.query(`
      select pg_advisory_lock(1);
      create function wait() returns trigger language plpgsql as $$ begin perform pg_advisory_xact_lock(1); return new; end $$;
      create trigger wait before update on replays for each row when (new.done = 2000) execute function wait();
    `);
    return () => database.end();
  }

  test("shows its progress, and after a kill is finished by another worker with each call counted once", async () => {
    const { admin } = await server.workspace();
    for (const count of [1000, 1000, 500]) await recordAllowedCalls(admin, count);
    const release = await holdAtSecondPage();
    const { id } = await admin.ok.post("/replays", { policy: BLOCK_ALL, against: "recorded" });
    const replay = () => admin.ok.get(`/replays/${id}`);
    expect(await replay()).toMatchObject({ status: "queued", total: null });

    const doomed = await startWorker();
    await expect.poll(replay).toMatchObject({ status: "running", done: 1750, total: 2500, report: null });
    await doomed.stop("SIGKILL");
    await release();
    await startWorker();

    await expect
      .poll(replay, { timeout: 90_000 })
      .toMatchObject({ status: "done", done: 2500, report: { total: 2500, flipped: 2500 } });
  });

  test("no more than five wait at once, and stopping one makes room", async () => {
    const { admin } = await server.workspace();
    const queued = [];
    for (let count = 0; count < 5; count++) queued.push(await admin.ok.post("/replays", {}));
    expect((await admin.post("/replays", {})).status).toBe(409);
    await admin.ok.delete(`/replays/${queued[0].id}`);
    expect((await admin.post("/replays", {})).status).toBe(202);
  });
});

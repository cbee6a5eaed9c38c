import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, onTestFinished, test } from "vitest";
import {
  addAgent,
  calling,
  shopApi,
} from "../../../../packages/service/src/simulations/simulations.support.js";
import { callerWith, workspaceOf } from "../../../../test/support/api-client.js";
import { POSTGRES_URL } from "../../../../test/support/database.js";
import { loopbackServer } from "../../../../test/support/loopback-server.js";
import { startModelServer } from "../../../../test/support/model-server.js";
import { POSTGRES_BIN, startPostgres } from "../../../../test/support/postgres-server.mjs";
import { startApiProcess, startWorkerProcess } from "../../../../test/support/programs.js";
import { judgeOrAgent } from "./furnish.js";
import { GUARDED_POLICY, guardedLoad } from "./guarded-load.js";

const KEY = "a-key-that-the-operator-chose";
const MOST_TURNS = 20_000;
const patiently = { timeout: 120_000, interval: 100 };

/** Two API processes and two workers, on a PostgreSQL server that the test may crash. */
async function startCluster() {
  const postgres = await startPostgres();
  // Slow enough that workers are nearly always in the middle of a job.
  const model = await startModelServer(async (request) => sleep(200, judgeOrAgent(request)));
  const shop = await loopbackServer(() => sleep(200, { ok: true }));
  const bank = await loopbackServer();
  const env = {
    ...model.env("gemini"),
    DATABASE_URL: postgres.url,
    RULEBENCH_ADMIN_KEY: KEY,
    RULEBENCH_JOB_LEASE_SECONDS: "3",
    RULEBENCH_OUTBOUND_HOSTS: [shop.host, bank.host].join(),
    RULEBENCH_MODEL_REQUESTS_PER_MINUTE: "1000000",
  };
  const cluster = { postgres, model, shop, bank, env, apis: [], workers: [] };
  onTestFinished(async () => {
    await Promise.all([...cluster.apis, ...cluster.workers].map((program) => program.stop("SIGKILL")));
    await model.close();
    postgres.remove();
  });
  await Promise.all(
    [0, 1].flatMap((index) => [start(cluster, "apis", index), start(cluster, "workers", index)]),
  );
  return cluster;
}

async function start(cluster, kind, index) {
  cluster[kind][index] = await (kind === "apis" ? startApiProcess : startWorkerProcess)(cluster.env);
}

describe.runIf(POSTGRES_URL && POSTGRES_BIN)("two API processes and two workers on PostgreSQL", () => {
  test("a saved rule, a changed group and a revoked key reach the other process", async () => {
    const { apis } = await startCluster();
    const { admin, addMember, addService, setRules } = await workspaceOf(apis[0].url, KEY);
    const [mina, backend] = [await addMember({ groups: ["support"] }), await addService()];
    const ask = async () =>
      (await callerWith(apis[1].url, backend.key).post("/decisions", { user_id: mina.id, tool: "act" })).body;
    await expect.poll(ask).toMatchObject({ allowed: false });

    await setRules([{ id: "support", effect: "allow", subjects: [{ group: "support" }] }], "block");
    await expect.poll(ask).toMatchObject({ allowed: true });
    await admin.ok.patch("/groups/support", { member_ids: [] });
    await expect.poll(ask).toMatchObject({ allowed: false });
    await admin.ok.delete(`/keys/${backend.id}`);
    await expect.poll(ask).toMatchObject({ error: { code: "unauthenticated" } });
  });

  test("kill -9 of each and a database crash, under load, lose nothing, pass no rule, cap or approval, and strand no run", {
    timeout: 600_000,
  }, async () => {
    const cluster = await startCluster();
    const { admin } = await workspaceOf(cluster.apis[0].url, KEY);
    const rule = await admin.ok.post("/rules", { statement: "Never log a password.", status: "EFFECTIVE" });
    for (const name of ["a", "b", "c", "d"]) {
      await admin.ok.post(`/rules/${rule.id}/test-cases`, {
        name,
        sample_input: name,
        expected_verdict: "ALLOW",
      });
    }
    const on = (turn, key = KEY) =>
      callerWith(cluster.apis[turn % 2].url, key, { url: cluster.apis[turn % 2].url });
    const guarded = await guardedLoad(admin, on, cluster.bank);
    const big = { id: "big", effect: "block", conditions: [{ path: "amount", op: "gt", value: 500 }] };
    await admin.ok.put("/tool-rules", {
      revision: 0,
      policy: { version: 1, default: "allow", ...GUARDED_POLICY, rules: [big, ...GUARDED_POLICY.rules] },
    });
    const agent = await addAgent(admin, { packs: [shopApi(cluster.shop)] });
    await agent.setPolicy({ refund: "live" });
    await expect.poll(async () => (await on(1).ok.post("/decisions", { tool: "pay" })).revision).toBe(1);

    const requests = {
      ...guarded.requests,
      calls: (api, turn) => api.post("/tool-calls", { tool: "pay", params: { amount: 900, turn } }),
      evaluations: (api, turn) => api.post("/evaluate", { facts: { turn } }),
      testRuns: (api) => api.post(`/rules/${rule.id}/test-cases/run`, undefined, { prefer: "respond-async" }),
      replays: (api) => api.post("/replays", {}),
      async simulations(api, turn) {
        const made = await api.post(`${agent.path}/scenarios`, {
          name: `Turn ${turn}`,
          steps: [calling(["refund", { turn }])],
        });
        return made.status === 201
          ? api.post(`${agent.path}/runs`, { version: "draft", scenario_ids: [made.body.id] })
          : made;
      },
    };
    const acknowledged = Object.fromEntries(Object.keys(requests).map((kind) => [kind, []]));
    const statuses = new Set();
    let isLoading = true;
    onTestFinished(() => {
      isLoading = false;
    });
    const loads = Object.entries({
      calls: 20,
      budgets: 200,
      approvals: 400,
      evaluations: 50,
      testRuns: 400,
      simulations: 400,
      replays: 1500,
    }).map(async ([kind, pause]) => {
      for (let turn = 0; isLoading && turn < MOST_TURNS; turn++) {
        // A killed process drops its connections, and that is no acknowledgement.
        const reply = await requests[kind](on(turn), turn).catch(() => undefined);
        if (reply) statuses.add(reply.status);
        if (reply?.status < 300) acknowledged[kind].push(reply.body);
        await sleep(pause);
      }
    });
    async function untilEachKindMovesOn() {
      const counts = Object.values(acknowledged).map(({ length }) => length);
      await expect
        .poll(
          () => Object.values(acknowledged).every(({ length }, index) => length > counts[index]),
          patiently,
        )
        .toBe(true);
    }

    for (const [kind, index] of [
      ["apis", 0],
      ["workers", 0],
      ["apis", 1],
      ["workers", 1],
    ]) {
      await untilEachKindMovesOn();
      await cluster[kind][index].stop("SIGKILL");
      await start(cluster, kind, index);
    }
    await untilEachKindMovesOn();
    cluster.postgres.stop("immediate");
    for (const turn of [0, 1]) {
      // The policy would allow this call, if it could be confirmed.
      await expect.poll(async () => (await on(turn).post("/decisions", { tool: "pay" })).status).toBe(503);
      expect((await fetch(`${cluster.apis[turn].url}/readyz`)).status).toBe(503);
    }
    cluster.postgres.start();
    await untilEachKindMovesOn();
    isLoading = false;
    await Promise.all(loads);

    const { ok } = on(0);
    expect([...cluster.apis, ...cluster.workers].map(({ child }) => child.exitCode)).toEqual([
      null,
      null,
      null,
      null,
    ]);
    expect(statuses, cluster.apis.map(({ output }) => output.slice(-3000)).join()).not.toContain(500);
    expect(new Set(acknowledged.calls.map(({ rule_id, allowed }) => `${rule_id} ${allowed}`))).toEqual(
      new Set(["big false"]),
    );

    const history = (await ok.get("/tool-calls/export"))
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    await guarded.expectNothingPassedOrLost(on(0), history, patiently);
    const stored = new Set(history.map(({ id }) => id));
    expect(acknowledged.calls.filter(({ id }) => !stored.has(id))).toEqual([]);

    expect(await ok.get("/audit/verify")).toMatchObject({ valid: true });
    const audited = new Set();
    for (let page = 1, entries = [1]; entries.length > 0; page++) {
      ({ entries } = await ok.get(`/audit?page=${page}&page_size=100`));
      for (const { details } of entries) audited.add(details.evaluation_id);
    }
    expect(acknowledged.evaluations.filter(({ evaluation_id }) => !audited.has(evaluation_id))).toEqual([]);

    for (const { id } of acknowledged.testRuns) {
      await expect
        .poll(() => ok.get(`/test-runs/${id}`), patiently)
        .toMatchObject({ status: "finished", total: 4, done: 4 });
    }
    for (const { id } of acknowledged.simulations) {
      await expect
        .poll(async () => (await ok.get(`${agent.path}/runs/${id}`)).status, patiently)
        .toMatch(/completed|failed/);
    }
    await expect
      .poll(
        async () => (await ok.get("/replays")).items.filter(({ status }) => /queued|running/.test(status)),
        patiently,
      )
      .toEqual([]);

    const liveCalls = cluster.shop.requests.map(({ body }) => body);
    expect(liveCalls.length).toBeGreaterThan(0);
    expect(new Set(liveCalls).size).toBe(liveCalls.length);
  });
});

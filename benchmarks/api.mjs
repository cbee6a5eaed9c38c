// The API's two hot routes against bare Fastify routes with the same bodies, and how soon a change spreads.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { compilePolicy } from "@rulebench/policy-core";
import autocannon from "autocannon";
import pg from "pg";
import { figure, median, printTable, spread } from "./support/measure.mjs";
import { senderTo, withPostgres } from "./support/servers.mjs";
import { createWorkload } from "./support/workload.mjs";

const ROUNDS = 5;
const SECONDS = 2;
const WARM_UP_ROUNDS = 3;
const CONNECTIONS = 64;

const { document, users, calls } = createWorkload({ rules: 1000, calls: 200 });
const bodies = calls.map(({ user, ...call }) => ({ ...call, user_id: user.id }));

await withPostgres(async ({ databaseUrl, startApi, startBare }) => {
  const [api, bare] = [await startApi(), await startBare()];
  const admin = senderTo(api);
  for (const name of new Set(users.flatMap(({ groups }) => groups))) await admin("POST", "/groups", { name });
  for (const user of users) await admin("POST", "/members", { ...user, name: user.id });
  await admin("PUT", "/tool-rules", { policy: document, revision: 0 });
  const { key } = await admin("POST", "/keys", { name: "Load" });

  const policy = compilePolicy(document);
  for (const [index, body] of bodies.entries()) {
    assert.equal(
      (await senderTo(api, key)("POST", "/decisions", body)).rule_id,
      policy.decide(calls[index]).rule_id,
    );
  }

  const table = [
    ["Route", "Rulebench, per second", "Bare, per second", "Ratio", "Server CPU per request, against bare"],
  ];
  let acknowledged = 0;
  for (const path of ["/decisions", "/tool-calls"]) {
    const rounds = [];
    for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++)
      rounds.push({ ours: await load(api, path, key), bare: await load(bare, path, key) });
    if (path === "/tool-calls") acknowledged = rounds.reduce((sum, { ours }) => sum + ours.count, 0);
    const measured = (read) => rounds.slice(WARM_UP_ROUNDS).map(read);
    table.push([
      `POST ${path}`,
      figure(median(measured(({ ours }) => ours.perSecond))),
      figure(median(measured(({ bare }) => bare.perSecond))),
      spread(measured(({ ours, bare }) => ours.perSecond / bare.perSecond)),
      spread(measured(({ ours, bare }) => ours.cpuEach / bare.cpuEach)),
    ]);
  }

  const database = new pg.Client(databaseUrl);
  await database.connect();
  const { rows } = await database.query("select count(*)::int from tool_calls").finally(() => database.end());
  assert.ok(rows[0].count >= acknowledged, "every acknowledged call is stored");
  printTable(table);

  printTable([
    ["Change", "Longest wait in another process, of 8 (ms)"],
    ...(await timeChanges(admin, await startApi())),
  ]);
});

async function load(url, path, key) {
  const cpuSeconds = async () =>
    Number(/\nprocess_cpu_seconds_total (\S+)/.exec(await (await fetch(`${url}/metrics`)).text())[1]);
  const before = await cpuSeconds();
  const result = await autocannon({
    url: `${url}/api/v1${path}`,
    method: "POST",
    connections: CONNECTIONS,
    duration: SECONDS,
    headers: { authorization: `Bearer ${key}`, "content-type": "application/json" },
    requests: bodies.map((body) => ({ body: JSON.stringify(body) })),
  });
  assert.equal(result.non2xx + result.errors, 0);
  const count = result["2xx"];
  return { count, perSecond: count / result.duration, cpuEach: ((await cpuSeconds()) - before) / count };
}

/** Each change is made in one process, just after the other has cached what it changes. */
async function timeChanges(admin, otherUrl) {
  const other = senderTo(otherUrl);
  const isAllowed = async (send = other) =>
    (await send("POST", "/decisions", { user_id: "user0", tool: "probe" })).allowed;
  const allowFor = async (subjects) => {
    const { revision } = await admin("GET", "/tool-rules");
    const rules = [
      { id: "probe", effect: "allow", targets: [{ tool: "probe" }], subjects },
      ...document.rules,
    ];
    await admin("PUT", "/tool-rules", { policy: { ...document, rules }, revision });
  };
  const until = async (holds) => {
    const start = performance.now();
    for (let tries = 0; !(await holds()); tries++) {
      assert.ok(tries < 2000, "the change arrives");
      await sleep(5);
    }
    return performance.now() - start;
  };

  const waits = { "A saved rule": [], "A changed group": [], "A revoked key": [] };
  await admin("POST", "/groups", { name: "probe" });
  for (let turn = 0; turn < 8; turn++) {
    await allowFor([{ user: "user0" }]);
    await until(isAllowed);
    await allowFor([{ group: "probe" }]);
    waits["A saved rule"].push(await until(async () => !(await isAllowed())));

    await admin("PATCH", "/groups/probe", { member_ids: ["user0"] });
    waits["A changed group"].push(await until(isAllowed));
    await admin("PATCH", "/groups/probe", { member_ids: [] });

    const { id, key } = await admin("POST", "/keys", { name: "Probe" });
    const isRefused = () =>
      isAllowed(senderTo(otherUrl, key)).then(
        () => false,
        () => true,
      );
    for (let warm = 0; warm < 3; warm++) assert.equal(await isRefused(), false);
    await admin("DELETE", `/keys/${id}`);
    waits["A revoked key"].push(await until(isRefused));
  }
  return Object.entries(waits).map(([change, times]) => [change, figure(Math.max(...times))]);
}

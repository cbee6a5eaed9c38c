// What a budget costs: in process against a plain decision, as its window fills, and over REST on PostgreSQL.
import assert from "node:assert/strict";
import { compilePolicy, createGate, inProcessMemory, policyDecider } from "@rulebench/policy-core";
import autocannon from "autocannon";
import { figure, median, printTable, spread } from "./support/measure.mjs";
import { senderTo, withPostgres } from "./support/servers.mjs";

const ROUNDS = 5;
const CALLS_A_ROUND = 20_000;
const DAY_MS = 86_400_000;

const targets = [{ tool: "refund" }];
const capOn = (condition) => [
  { id: "cap", effect: "block", targets, conditions: [{ ...condition, op: "gt", value: 1e12 }] },
];
const PLAIN = { version: 1, default: "allow", rules: capOn({ path: "amount" }) };
const BUDGET = {
  ...PLAIN,
  memory: { refunded: { targets, sum: "params.amount", per: "user", within: "24h" } },
  rules: capOn({ memory: "refunded" }),
};
const userOf = (id) => ({ id, role: "member", groups: [] });

/** Gives a function that times a round. The clock moves so that the window always holds this many calls. */
async function inProcess(document, callsInWindow) {
  let time = 0;
  const gate = createGate({
    decider: policyDecider({ policy: compilePolicy(document), memory: inProcessMemory(), now: () => time }),
  });
  const call = { tool: "refund", user: userOf("mina"), source: "chat", params: { amount: 25 } };
  async function run(count) {
    const start = performance.now();
    for (let turn = 0; turn < count; turn++) {
      time += DAY_MS / callsInWindow;
      if (!(await gate.admit(call)).mayRun) throw new Error("A call was refused.");
    }
    return performance.now() - start;
  }
  await run(Math.max(callsInWindow, CALLS_A_ROUND));
  return () => run(CALLS_A_ROUND);
}

async function rounds(tasks) {
  const results = [];
  for (let round = 0; round <= ROUNDS; round++) {
    const result = {};
    for (const [name, task] of Object.entries(tasks)) result[name] = await task();
    results.push(result);
  }
  return results.slice(1);
}

const thousand = await inProcess(BUDGET, 1000);
const small = await rounds({ plain: await inProcess(PLAIN, 1000), thousand });
const large = await rounds({ thousand, million: await inProcess(BUDGET, 1_000_000) });
printTable([
  ["In process, through the gate", "Ratio"],
  [
    `A budget (${figure((median(small.map((each) => each.thousand)) / CALLS_A_ROUND) * 1000)} µs) against a plain rule`,
    spread(small.map((each) => each.thousand / each.plain)),
  ],
  [
    "A million calls in the window against a thousand",
    spread(large.map((each) => each.million / each.thousand)),
  ],
]);

await withPostgres(async ({ startApi }) => {
  const url = await startApi();
  const admin = senderTo(url);
  const { key } = await admin("POST", "/keys", { name: "Load" });
  const rules = [...BUDGET.rules, { ...PLAIN.rules[0], id: "plain", targets: [{ tool: "lookup" }] }];
  await admin("PUT", "/tool-rules", { policy: { ...BUDGET, rules }, revision: 0 });

  const load = (tool, users) => async () => {
    let turn = 0;
    const body = () =>
      JSON.stringify({ tool, user: userOf(`${users}-${turn++ % users}`), params: { amount: 25 } });
    const result = await autocannon({
      url: `${url}/api/v1/tool-calls`,
      method: "POST",
      connections: 64,
      duration: 2,
      headers: { authorization: `Bearer ${key}`, "content-type": "application/json" },
      requests: [{ setupRequest: (request) => ({ ...request, body: body() }) }],
    });
    assert.equal(result.non2xx + result.errors, 0);
    return result["2xx"] / result.duration;
  };
  const results = await rounds({
    plain: load("lookup", 1000),
    many: load("refund", 1000),
    hot: load("refund", 1),
  });
  const row = (label, name) => [
    label,
    figure(median(results.map((each) => each[name]))),
    spread(results.map((each) => each[name] / each.plain)),
  ];
  printTable([
    ["POST /tool-calls", "Per second", "Against plain"],
    row("With no budget", "plain"),
    row("A budget for each of 1,000 users", "many"),
    row("One user's budget", "hot"),
  ]);
});

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { folderWith, rulebench } from "../../../../apps/cli/test/support/rulebench.js";
import { useServer } from "../../../../test/support/server.js";

const server = useServer({ worker: true });

const budgetOf = (value, changes = {}) => ({
  version: 1,
  default: "allow",
  memory: {
    paid: { targets: [{ tool: "pay_*" }], sum: "params.amount", per: "user", within: "24h", ...changes },
  },
  rules: [{ id: "cap", effect: "block", conditions: [{ memory: "paid", op: "gt", value }] }],
});

it("a preview and a replay rebuild memory, from calls that they do not count too", async () => {
  const { admin } = await server.workspace();
  await admin.ok.put("/tool-rules", {
    policy: budgetOf(1000),
    revision: (await admin.ok.get("/tool-rules")).revision,
  });
  for (const [tool, amount] of [
    ["pay_card", 60],
    ["pay_cash", 30],
    ["pay_cash", 20],
  ])
    await admin.ok.post("/tool-calls", { tool, params: { amount } });
  const lastIsBlocked = {
    flipped: 1,
    undecided: { total: 0 },
    examples: [{ after: "block", call: { params: { amount: 20 } } }],
  };

  const policy = budgetOf(100, { per: "workspace" });
  expect(await admin.ok.post("/tool-rules/preview", { policy, recent: 1 })).toMatchObject({
    changes: { memory: [{ name: "paid", change: "redefined", starts_empty: true }] },
    replay: { total: 1, ...lastIsBlocked },
    has_older_calls: true,
  });

  const { id } = await admin.ok.post("/replays", { policy, filters: { tool: "pay_cash" } });
  await expect.poll(async () => (await admin.ok.get(`/replays/${id}`)).status).toBe("done");
  expect((await admin.ok.get(`/replays/${id}`)).report).toMatchObject({ total: 2, ...lastIsBlocked });
});

it("pull and push keep memories and saved sequences, and push says which memory starts empty", async () => {
  const { admin } = await server.workspace();
  await admin.ok.put("/tool-rules", {
    policy: budgetOf(100),
    revision: (await admin.ok.get("/tool-rules")).revision,
  });
  const call = { tool: "pay_card", params: { amount: 60 } };
  await admin.ok.post("/policy-tests", {
    name: "Twice",
    earlier: [{ call }],
    call,
    expect: { effect: "block" },
  });
  const cwd = folderWith();
  const run = (line) =>
    rulebench(line.split(" "), { cwd, env: { RULEBENCH_URL: server.url, RULEBENCH_KEY: admin.key } });

  await run("pull --policy p.yaml --tests t.yaml");
  expect((await run("test --policy p.yaml t.yaml")).stdout).toContain("1 passed");
  writeFileSync(
    join(cwd, "p.yaml"),
    readFileSync(join(cwd, "p.yaml"), "utf8").replace("per: user", "per: workspace"),
  );
  expect((await run("push --policy p.yaml")).stdout).toContain(
    "The memory paid changes, and starts empty again.",
  );
  expect((await admin.ok.get("/tool-rules")).policy).toEqual(budgetOf(100, { per: "workspace" }));
});

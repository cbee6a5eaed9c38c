import { expect, test } from "vitest";
import { useServer } from "../../../../test/support/server.js";
import { runTask } from "./pool.js";

const server = useServer({ worker: true });

/** It decides nothing, but makes a policy large enough for a thread. */
const padding = Array.from({ length: 5 }, (_, index) => ({
  id: `padding${index}`,
  effect: "block",
  enabled: false,
  reason: "x".repeat(9000),
}));

const budgetOf = (value, more = []) => ({
  version: 1,
  default: "allow",
  memory: { paid: { targets: [{ tool: "pay" }], sum: "params.amount", per: "user", within: "24h" } },
  rules: [{ id: "cap", effect: "block", conditions: [{ memory: "paid", op: "gt", value }] }, ...more],
});

const replayInput = { draft: JSON.stringify(budgetOf(100)), tools: [] };
const inThread = (pages) => runTask(server.service, "replay", replayInput, { size: Infinity, pages });
const payment = {
  isCounted: true,
  recorded: {
    call: {
      tool: "pay",
      user: { id: "u", role: "member", groups: [] },
      source: "chat",
      params: { amount: 60 },
    },
    time: 1,
    decision: { effect: "allow", rule_id: null },
  },
};

test("a large draft gets the preview and the replay that a small one does", async () => {
  const { admin } = await server.workspace();
  await admin.ok.put("/tool-rules", {
    policy: budgetOf(1000),
    revision: (await admin.ok.get("/tool-rules")).revision,
  });
  for (const amount of [60, 30, 20]) await admin.ok.post("/tool-calls", { tool: "pay", params: { amount } });
  const call = { tool: "pay", params: { amount: 500 } };
  await admin.ok.post("/policy-tests", { name: "Pays", call, expect: { effect: "allow" } });

  const small = await admin.ok.post("/tool-rules/preview", { policy: budgetOf(100) });
  expect(small).toMatchObject({
    replay: { total: 3, flipped: 1 },
    tests: { failures: [{ already_failing: false }] },
  });
  const policy = budgetOf(100, padding);
  expect(await admin.ok.post("/tool-rules/preview", { policy })).toEqual({
    ...small,
    changes: { ...small.changes, added: padding.map(({ id }) => id) },
  });

  const { id } = await admin.ok.post("/replays", { policy });
  await expect.poll(async () => (await admin.ok.get(`/replays/${id}`)).report).toEqual(small.replay);
});

test("of large saves from one revision only one is kept, and it decides", async () => {
  const { admin } = await server.workspace();
  const { revision } = await admin.ok.get("/tool-rules");
  const policy = budgetOf(100, padding);
  const replies = await Promise.all([1, 2, 3].map(() => admin.put("/tool-rules", { policy, revision })));

  expect(replies.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
  expect(await admin.ok.get("/tool-rules")).toEqual({ policy, revision: revision + 1 });
  const decision = await admin.ok.post("/decisions", { tool: "pay", params: { amount: 101 } });
  expect(decision.rule_id).toBe("cap");
});

test("a large policy is refused as a small one is", async () => {
  const { admin } = await server.workspace();
  const save = (more) =>
    admin.put("/tool-rules", {
      policy: budgetOf(100, [{ id: "cap", effect: "deny" }, ...more]),
      revision: 99,
    });
  const [small, large] = [await save([]), await save(padding)];

  expect(small.body.error.details.map(({ path }) => path)).toEqual([
    "policy.rules[1].effect",
    "policy.rules[1].id",
  ]);
  expect([large.status, large.body]).toEqual([422, small.body]);
});

test.each([
  [200, "tools: [{ name: refund, description: Refunds an order }]"],
  [422, "tools: [{ description: Has no name }]"],
])("a large tool file gets the %i that a small one does", async (status, text) => {
  const { admin } = await server.workspace();
  const read = (more) => admin.post("/tool-files", { format: "tool_list", text: `${text}\n#${more}` });
  const [small, large] = [await read(""), await read("x".repeat(40_000))];

  expect([large.status, large.body]).toEqual([status, small.body]);
});

test("a task keeps its state from page to page", async () => {
  async function* pages() {
    for (let count = 0; count < 3; count++) yield [payment];
  }
  expect(await inThread(pages())).toMatchObject({ total: 3, flipped: 2 });
});

test("a page that cannot be read fails the task with that very error, and so does a fault in the task", async () => {
  const failure = new Error("The database has gone.");
  async function* failing() {
    yield [payment];
    throw failure;
  }
  await expect(inThread(failing())).rejects.toBe(failure);

  async function* undecided() {
    yield [{ ...payment, recorded: { ...payment.recorded, decision: undefined } }];
  }
  await expect(inThread(undecided())).rejects.toThrow("needs the replay to have a baseline");
});

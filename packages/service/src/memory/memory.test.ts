import { createLocalPolicy } from "@rulebench/client/local";
import { createGuard } from "@rulebench/policy-core/guard";
import { sql } from "kysely";
import { afterAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { callerWith } from "../../../../test/support/api-client.js";
import { startModelServer, verdict } from "../../../../test/support/model-server.js";
import { useServer } from "../../../../test/support/server.js";
import { tableContents } from "../../../../test/support/table-contents.js";
import { testMemoryStore } from "../../../policy-core/test/memory/store-contract.js";
import { inTransaction } from "../runtime/index.js";
import { memoryExpiryJob } from "./forgetting.js";
import { databaseMemory } from "./index.js";

const model = await startModelServer((request) =>
  verdict(JSON.stringify(request).includes("Yes, go ahead") ? "ALLOW" : "DENY"),
);
afterAll(() => model.close());
const server = useServer({ env: model.env("gemini") });

describe("the store in the database", () =>
  testMemoryStore(
    async () => {
      const { id } = await server.workspace();
      return {
        memory: databaseMemory(server.service, id),
        transaction: (work) =>
          inTransaction(server.service, (inside) => work({ memory: databaseMemory(inside, id) })),
      };
    },
    { runs: 8 },
  ));

const pay = [{ tool: "pay" }];
const MEMORY = {
  paid: { targets: pay, sum: "params.amount", per: "user", within: "24h" },
  cards: { targets: [{ tool: "check" }], last: "result.status", by: "params.pin" },
};
const CAP = {
  id: "cap",
  effect: "block",
  targets: pay,
  conditions: [{ memory: "paid", op: "gt", value: 1000 }],
};
const CHECKED = {
  id: "checked",
  effect: "block",
  targets: [{ tool: "use" }],
  conditions: [{ memory: "cards", op: "eq", value: "good", not: true }],
};

async function setUp(rules = [CAP, CHECKED]) {
  const workspace = await server.workspace();
  const { admin } = workspace;
  async function save(memory) {
    const { revision } = await admin.ok.get("/tool-rules");
    await admin.ok.put("/tool-rules", { revision, policy: { version: 1, default: "allow", memory, rules } });
  }
  await save(MEMORY);
  const call = (tool, params, ...more) =>
    admin.ok.post("/tool-calls", { tool, params, session: "s1" }, ...more);
  return { ...workspace, save, call, payment: (amount, ...more) => call("pay", { amount }, ...more) };
}

test("a repeat with one Idempotency-Key counts once, /decisions counts nothing, and not_run gives a call back", async () => {
  const { admin, payment } = await setUp();
  const [{ id }] = await Promise.all([1, 2, 3].map(() => payment(600, { "idempotency-key": "k" })));
  const tried = async (amount) =>
    (await admin.ok.post("/decisions", { tool: "pay", params: { amount } })).allowed;
  expect([await tried(400), await tried(400), await tried(401)]).toEqual([true, true, false]);
  await admin.ok.put(`/tool-calls/${id}/outcome`, { status: "not_run" });
  expect(await tried(1000)).toBe(true);
});

test("a yes is tried against budgets, and an ask that ran with no answer reported is counted", async () => {
  const { admin, payment } = await setUp([{ id: "ask", effect: "ask" }, CAP]);
  const [first, second] = [await payment(600), await payment(600)];
  await admin.ok.put(`/tool-calls/${first.id}/outcome`, { status: "failed" });
  const approve = () => admin.ok.put(`/tool-calls/${second.id}/answer`, { status: "approved" });
  expect(await approve()).toMatchObject({ allowed: false, blocked_by: { rule_id: "cap" } });
  expect((await approve()).allowed).toBe(false);
});

test("a masked param is still remembered, is in no other table, and goes when its session has long been idle", async () => {
  const { admin, call } = await setUp();
  const params = { pin: "7391-pin", password: "never-kept-9" };
  const { id } = await call("check", params);
  expect(JSON.stringify(await tableContents(server.service))).not.toMatch(/7391-pin|never-kept-9/);
  await admin.ok.put(`/tool-calls/${id}/outcome`, { status: "succeeded", result: { status: "good" } });
  expect([(await call("use", params)).allowed, (await call("use", { pin: "other" })).allowed]).toEqual([
    true,
    false,
  ]);

  const clock = vi.spyOn(Date, "now").mockReturnValue(Date.now() + 31 * 86_400_000);
  await memoryExpiryJob.run(server.service).finally(() => clock.mockRestore());
  expect(JSON.stringify(await tableContents(server.service))).not.toMatch(/7391-pin|never-kept-9/);
});

test("an admin sees memory with its secrets masked, in the Simulator too, and can stand in for it or reset it", async () => {
  const { admin, call, payment } = await setUp();
  await admin.ok.put("/tool-history-settings", { retention_days: null, masked_paths: ["status"] });
  await admin.ok.put(`/tool-calls/${(await call("check", { pin: "7391" })).id}/outcome`, {
    status: "succeeded",
    result: { status: "ok" },
  });
  await payment(600);
  const contentsOf = async (name) =>
    admin.ok.get(`/memory/${(await admin.ok.get(`/memory?name=${name}&search=admin`)).items[0].id}`);
  const found = async (tool, params, more) => {
    const { trace } = await admin.ok.post("/simulator/tool-call", {
      user_id: "admin",
      session: "s1",
      tool,
      params,
      ...more,
    });
    return trace.find(({ conditions }) => conditions).conditions[0];
  };

  expect(await contentsOf("cards")).toMatchObject({
    session: "s1",
    entries: [{ key: "[masked]", value: "[masked]" }],
  });
  expect((await found("use", { pin: "7391" })).found).toBe("[masked]");
  expect(await found("pay", { amount: 450 })).toMatchObject({
    found: 1050,
    from: { this_call: 450, calls: [{ amount: 600 }] },
  });
  expect((await found("pay", { amount: 450 }, { memory: { paid: 5 } })).found).toBe(455);

  const paid = await contentsOf("paid");
  expect(paid).toMatchObject({ user: "admin", entries: [{ value: 600, calls: 1 }] });
  await admin.ok.delete(`/memory/${paid.id}`);
  expect((await payment(600)).allowed).toBe(true);
});

test("a save keeps a memory whose window changed, and forgets one that changed otherwise, for good", async () => {
  const { save, payment } = await setUp();
  await payment(600);
  await save({ ...MEMORY, paid: { ...MEMORY.paid, within: "7d" } });
  expect((await payment(600)).allowed).toBe(false);
  await save({ ...MEMORY, paid: { ...MEMORY.paid, per: "workspace" } });
  await save(MEMORY);
  expect((await payment(600)).allowed).toBe(true);
});

test("a client that decides in process sends the service each call that touches memory", async () => {
  const { admin, payment } = await setUp();
  const local = createLocalPolicy({ url: server.url, key: admin.key });
  onTestFinished(local.close);
  await local.ready();
  const act = (tool, params) => ({ user: "admin", session: "s1", tool, params });

  await payment(600);
  expect(await local.decideAsync(act("pay", { amount: 600 }))).toMatchObject({ rule_id: "cap", revision: 1 });
  expect(local.decide(act("pay", { amount: 1 }))).toMatchObject({ allowed: false, decided_by: "refusal" });
  expect(local.decide(act("other", {})).allowed).toBe(true);

  local.reportOutcome((await local.decideAsync(act("check", { pin: 1 }))).id, {
    status: "succeeded",
    result: { status: "good" },
  });
  const guard = createGuard({ policy: local, user: "admin", session: "s1" });
  await guard.wrap("check", () => ({ status: "good" }))({ pin: 2 });
  expect([await guard.check("use", { pin: 1 }), await guard.check("use", { pin: 2 })]).toEqual([
    undefined,
    undefined,
  ]);
});

test("a judged rule that sees the session's messages allows a refund only after the customer said yes", async () => {
  const { admin, setRules } = await server.workspace();
  const { id } = await admin.ok.post("/rules", {
    statement: "Refund only after the customer said yes.",
    status: "EFFECTIVE",
  });
  await setRules([
    {
      id: "consent",
      effect: "block",
      conditions: [{ classifier: { rule: id, messages: 4 }, op: "eq", value: "DENY" }],
    },
  ]);
  const refund = async (session) => (await admin.ok.post("/tool-calls", { tool: "refund", session })).allowed;

  await admin.ok.post("/sessions/s1/messages", { role: "assistant", text: "Shall I refund it?" });
  expect(await refund("s1")).toBe(false);
  await admin.ok.post("/sessions/s1/messages", { role: "user", text: "Yes, go ahead." });
  expect([await refund("s1"), await refund("s2")]).toEqual([true, false]);
});

describe("counted calls that arrive together", () => {
  const times = (count, make) => Promise.all(Array.from({ length: count }, (_, turn) => make(turn)));

  async function setUpPayers(rules = [CAP]) {
    const workspace = await setUp(rules);
    const { key } = await workspace.admin.ok.post("/keys", { name: "Shop" });
    const shop = callerWith(server.url, key);
    const request = (id, params) => ({ tool: "pay", user: { id, role: "customer", groups: [] }, params });
    const pays = (id, params) => shop.post("/tool-calls", request(id, params));
    const hasRoomFor = async (id, amount) =>
      (await shop.ok.post("/decisions", request(id, { amount }))).allowed;
    return { ...workspace, pays, hasRoomFor };
  }

  test("share commits, and each user gets exactly their cap", async () => {
    const { id, pays, hasRoomFor } = await setUpPayers();
    const replies = await times(120, (turn) =>
      pays(`u${turn % 4}`, { amount: 90, password: `hunter2-${turn}` }),
    );

    for (const user of [0, 1, 2, 3]) {
      expect(replies.filter(({ body }, turn) => turn % 4 === user && body.allowed)).toHaveLength(11);
      expect([await hasRoomFor(`u${user}`, 10), await hasRoomFor(`u${user}`, 11)]).toEqual([true, false]);
    }
    const { rows } = await sql`select xmin::text from tool_calls where workspace_id = ${id}`.execute(
      server.service.db,
    );
    expect(rows).toHaveLength(120);
    expect(new Set(rows.map(({ xmin }) => xmin)).size).toBeLessThan(120);
  });

  test("open one approval for an ask among them, and count none of it", async () => {
    const large = { path: "amount", op: "gt", value: 500 };
    const ask = { id: "ask", effect: "ask", conditions: [large], approvers: [{ role: "admin" }] };
    const { pays, hasRoomFor } = await setUpPayers([ask, CAP]);
    const replies = await times(20, (turn) => pays("u", { amount: turn % 2 ? 600 : 60 }));

    expect(new Set(replies.flatMap(({ body }) => body.approval?.id ?? [])).size).toBe(1);
    expect([await hasRoomFor("u", 400), await hasRoomFor("u", 401)]).toEqual([true, false]);
  });

  test("are not failed by one that cannot be stored, which counts nothing", async () => {
    const { pays, hasRoomFor } = await setUpPayers();
    const alter = (change) => sql.raw(`alter table tool_calls ${change}`).execute(server.service.db);
    await alter("add constraint refuses_one check (user_id <> 'u7')");
    onTestFinished(() => alter("drop constraint refuses_one"));
    const logged = vi.spyOn(console, "error").mockImplementation(() => {});
    onTestFinished(() => logged.mockRestore());
    const replies = await times(20, (turn) => pays(`u${turn}`, { amount: 600 }));

    expect(replies.flatMap(({ status }, turn) => (status === 200 ? [] : turn))).toEqual([7]);
    const room = await Promise.all([hasRoomFor("u7", 500), hasRoomFor("u8", 400), hasRoomFor("u8", 401)]);
    expect(room).toEqual([true, true, false]);
  });
});

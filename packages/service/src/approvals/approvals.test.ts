import { MASK } from "@rulebench/policy-core/secrets";
import { describe, expect, onTestFinished, test } from "vitest";
import { callerWith } from "../../../../test/support/api-client.js";
import { POSTGRES_URL } from "../../../../test/support/database.js";
import { startApiProcess } from "../../../../test/support/programs.js";
import { useServer } from "../../../../test/support/server.js";
import { tableContents } from "../../../../test/support/table-contents.js";
import { BIG_REFUNDS, CAP, PAID, setUpApprovals } from "./approvals.support.js";

const server = useServer();
const setUp = (policy) => setUpApprovals(server, policy);
const expire = (id) =>
  server.service.db
    .updateTable("approvals")
    .set({ expires_at: new Date(0) })
    .where("id", "=", id)
    .execute();

describe("the same call again", () => {
  test("gets the same approval while it is pending, runs once when approved, and then asks anew", async () => {
    const { refund, answer, history, fay } = await setUp();
    const first = await refund({ amount: 900, order: "A1" });
    expect(first).toMatchObject({ allowed: false, effect: "ask", approvers: [{ group: "finance" }] });
    expect((Date.parse(first.approval.expires_at) - Date.now()) / 3_600_000).toBeCloseTo(4, 0);
    expect(await refund({ order: "A1", amount: 900 })).toEqual(first);
    expect(await history()).toMatchObject([{ status: "waiting" }]);

    await answer(first, { approved: true });
    const used = await refund({ order: "A1", amount: 900 });
    expect(used).toMatchObject({
      allowed: true,
      effect: "allow",
      approval: { ...first.approval, status: "used" },
    });
    const next = await refund({ order: "A1", amount: 900 });
    expect(next).toMatchObject({ allowed: false, approval: { status: "pending" } });
    expect(next.approval.id).not.toBe(first.approval.id);
    expect(await history()).toMatchObject([
      { status: "waiting" },
      { id: used.id, status: "approved", answer: { by: fay.id }, outcome: null },
      { id: first.id, status: "approved", answer: { by: fay.id }, outcome: { status: "not_run" } },
    ]);
  });

  test("is another call if anything but a connection differs, even only a secret, which is never stored", async () => {
    const { refund, answer, admin } = await setUp();
    const params = { amount: 900, password: "hunter2-hunter2" };
    const connected = (session) => ({ session, origin: { session_is_connection: true } });
    await answer(await refund(params, connected("c1")), { approved: true });

    const others = [
      { session: "c1" },
      { cwd: "/tmp" },
      { pack: "shop" },
      { source: "direct" },
      { agent_id: "bot" },
      { user_id: "admin" },
    ];
    for (const other of others)
      expect((await refund(params, other)).allowed, JSON.stringify(other)).toBe(false);
    expect((await refund({ ...params, password: "hunter3-hunter3" })).allowed).toBe(false);
    expect(JSON.stringify(await admin.ok.get("/approvals"))).not.toContain("hunter");
    expect(JSON.stringify(await tableContents(server.service))).not.toContain("hunter");
    expect((await refund(params, connected("c2"))).allowed).toBe(true);
  });

  test("is refused with the approver's note until the approval would have expired", async () => {
    const { refund, answer, history } = await setUp();
    const first = await refund();
    await answer(first, { approved: false, note: "Refunded last week." });
    const refused = await refund();
    expect(refused).toMatchObject({ allowed: false, effect: "block", approval: { status: "denied" } });
    expect(refused.reason).toContain("Refunded last week.");
    expect((await history()).map(({ status }) => status)).toEqual(["declined", "declined"]);
    await expire(first.approval.id);
    expect((await refund()).approval.status).toBe("pending");
  });

  test("is decided afresh: a block wins, and a yes does not pass to other approvers or outlive its time", async () => {
    const { refund, answer, save } = await setUp();
    await answer(await refund(), { approved: true });
    await save({ rules: [{ id: "frozen", effect: "block" }, BIG_REFUNDS] });
    expect(await refund()).toMatchObject({ effect: "block", rule_id: "frozen" });
    await save({ rules: [{ ...BIG_REFUNDS, approvers: [{ role: "admin" }] }] });
    expect((await refund()).approval.status).toBe("pending");

    await save({ rules: [BIG_REFUNDS] });
    const late = await refund();
    await answer(late, { approved: true });
    await expire(late.approval.id);
    expect((await refund()).approval.status).toBe("pending");
  });

  test("spends no budget before it is allowed, and cannot pass one then, however the calls race", async () => {
    const { refund, answer } = await setUp({ memory: PAID, rules: [BIG_REFUNDS, CAP] });
    const calls = ["a", "b", "c"].map((order) => ({ amount: 900, order }));
    for (const params of calls) await answer(await refund(params, { host_asks: true }), { approved: true });
    const replies = await Promise.all([...calls, ...calls].map((params) => refund(params)));
    expect(replies.filter(({ allowed }) => allowed)).toHaveLength(2);
    expect(replies.filter(({ rule_id }) => rule_id === "cap")).toHaveLength(2);
    expect([(await refund({ amount: 201 })).allowed, (await refund({ amount: 200 })).allowed]).toEqual([
      false,
      true,
    ]);
  });

  test("keeps its Idempotency-Key, which only the answered attempt binds", async () => {
    const { refund, answer } = await setUp();
    const send = () => refund(undefined, {}, { "idempotency-key": "k" });
    await answer(await send(), { approved: true });
    const replies = await Promise.all([send(), send(), send()]);
    expect(replies[0]).toMatchObject({ allowed: true, approval: { status: "used" } });
    expect([...replies, await send()]).toEqual(Array(4).fill(replies[0]));
  });
});

describe("who may answer", () => {
  const statusFor = async (caller, { approval }) =>
    (await caller.request("POST", `/approvals/${approval.id}/answer`, { approved: true })).status;

  test("only the approvers, never the requester, a service or the key that asked, and only once", async () => {
    const { refund, admin, backend, mina, fay, addMember } = await setUp();
    const asked = await refund();
    const stranger = await addMember({ name: "Omar" });
    for (const [caller, status] of [
      [mina, 403],
      [admin, 403],
      [backend, 403],
      [stranger, 404],
      [fay, 200],
      [fay, 409],
    ])
      expect(await statusFor(caller, asked)).toBe(status);

    expect(await statusFor(fay, await refund(undefined, { user_id: fay.id }))).toBe(403);
    const late = await refund({ amount: 901 });
    await expire(late.approval.id);
    expect(await statusFor(fay, late)).toBe(409);
    expect((await admin.ok.get(`/tool-calls/${late.id}`)).answer).toBeNull();
  });

  test("is checked against the groups and the rule as they are at that moment", async () => {
    const { refund, admin, fay, save } = await setUp();
    const [first, second] = [await refund({ amount: 901 }), await refund({ amount: 902 })];
    await server.service.db.deleteFrom("group_members").where("member_id", "=", fay.id).execute();
    expect(await statusFor(fay, first)).toBe(404);
    await save({ rules: [{ ...BIG_REFUNDS, approvers: [{ role: "admin" }] }] });
    expect(await statusFor(admin, second)).toBe(200);
    expect((await refund({ amount: 902 })).allowed).toBe(true);
  });

  test("with no approvers, it opens on request, for that person with another key, or an admin", async () => {
    const { admin, mina, fay } = await setUp({ rules: [{ id: "asks", effect: "ask" }] });
    expect((await mina.ok.post("/tool-calls", { tool: "a" })).approval).toBeUndefined();
    const ask = (tool) => mina.ok.post("/tool-calls", { tool, request_approval: true });
    const asked = await ask("a");
    expect([
      await statusFor(mina, asked),
      await statusFor(fay, asked),
      await statusFor(admin, asked),
    ]).toEqual([403, 404, 200]);
    expect((await mina.ok.post("/tool-calls", { tool: "a" })).allowed).toBe(true);

    const { key } = await admin.ok.post("/keys", { name: "Phone", member_id: mina.id });
    const { approval } = await ask("b");
    await mina.ok.post(
      `/approvals/${approval.id}/answer`,
      { approved: true },
      { authorization: `Bearer ${key}` },
    );
  });

  test("a claimed agent or host picks no other approver", async () => {
    const lenient = (agent, approvers) => ({ id: agent, effect: "ask", subjects: [{ agent }], approvers });
    const { mina, fay, admin } = await setUp({
      rules: [lenient("bot", [{ role: "admin" }]), lenient("self"), BIG_REFUNDS],
    });
    for (const claim of [{ agent_id: "bot" }, { agent_id: "self" }, { origin: { host: "self" } }]) {
      const asked = await mina.ok.post("/tool-calls", { tool: "refund", params: { amount: 900 }, ...claim });
      expect([await statusFor(admin, asked), await statusFor(fay, asked)]).toEqual([403, 200]);
    }
    const both = await mina.ok.post("/tool-calls", {
      tool: "refund",
      params: { amount: 901 },
      origin: { host: "bot" },
    });
    expect(both.also_approvers).toEqual([[{ role: "admin" }]]);
    expect([await statusFor(admin, both), await statusFor(fay, both)]).toEqual([403, 404]);
  });

  test("a reported answer or outcome does not pass for theirs", async () => {
    const { refund, backend, history, mina } = await setUp();
    const { id } = await refund();
    const yes = { status: "approved", by: "fay" };
    expect((await backend.request("PUT", `/tool-calls/${id}/answer`, yes)).status).toBe(403);
    expect((await backend.request("PUT", `/tool-calls/${id}/outcome`, { status: "succeeded" })).status).toBe(
      409,
    );
    const local = `019b0000-0000-7${crypto.randomUUID().slice(15)}`;
    await backend.ok.post("/tool-calls/batch", {
      calls: [
        {
          id: local,
          call: {
            tool: "refund",
            user: { id: mina.id, role: "member", groups: [] },
            source: "chat",
            params: {},
          },
          is_member: true,
          decision: {
            allowed: false,
            effect: "ask",
            decided_by: "rule",
            rule_id: "big-refunds",
            reason: "",
            revision: 1,
          },
          classifiers: [],
        },
      ],
      answers: [id, local].map((id) => ({ id, answer: yes })),
      outcomes: [id, local].map((id) => ({ id, outcome: { status: "succeeded" } })),
    });
    expect(await history()).toMatchObject(Array(2).fill({ status: "waiting", answer: null }));
    expect((await refund()).allowed).toBe(false);
  });
});

test("an approver sees the masked call whole, its trace and the session's earlier calls; the requester, their request", async () => {
  const { refund, fay, mina, admin, backend, addMember, addService } = await setUp();
  await refund({ amount: 1 }, { session: "other" });
  for (let amount = 1; amount <= 21; amount++) await refund({ amount }, { session: "s" });
  const params = { amount: 900, password: "hunter2-hunter2", why: `\0${"x".repeat(100_000)}` };
  const { approval } = await refund(params, { session: "s" });
  const address = `/approvals/${approval.id}`;

  const seen = await fay.ok.get(address);
  expect(seen).toMatchObject({
    can_answer: true,
    user_name: "Mina",
    call: { tool: "refund", reason: BIG_REFUNDS.reason, params: { why: params.why }, masked: ["password"] },
    trace: [{ rule_id: "big-refunds", status: "matched", conditions: [{ found: 900 }] }],
  });
  const rest = (await fay.ok.get(`${address}?cursor=${seen.earlier_calls.next_cursor}`)).earlier_calls;
  expect([seen.earlier_calls.items.length, rest.items.map((call) => call.params), rest.next_cursor]).toEqual([
    20,
    [{ amount: 1 }],
    null,
  ]);

  for (const asker of [mina, backend])
    expect(Object.keys(await asker.ok.get(address))).not.toContain("trace");
  expect((await (await addService()).request("GET", address)).status).toBe(404);
  const inboxes = await Promise.all(
    [fay, mina, admin, await addMember({ name: "Omar" })].map(({ ok }) =>
      ok.get("/approvals?status=pending"),
    ),
  );
  expect(inboxes.map(({ items, waiting_for_you }) => [items.length, waiting_for_you])).toEqual([
    [1, 1],
    [1, 0],
    [1, 0],
    [0, 0],
  ]);
});

test("a trace shows a total, but neither a secret param nor a remembered value", async () => {
  const memory = { ...PAID, pin: { targets: [{ tool: "read" }], last: "result", per: "user", within: "1h" } };
  const conditions = [
    { memory: "paid", op: "gt", value: 1 },
    { memory: "pin", op: "exists" },
    { path: "password", op: "eq", value: "x", not: true },
  ];
  const { refund, backend, fay } = await setUp({ memory, rules: [{ ...BIG_REFUNDS, conditions }] });
  const { id } = await refund({}, { tool: "read" });
  await backend.ok.put(`/tool-calls/${id}/outcome`, { status: "succeeded", result: "7391" });
  async function foundFor(params) {
    const { trace } = await fay.ok.get(`/approvals/${(await refund(params)).approval.id}`);
    return trace[0].conditions.map(({ found }) => found);
  }
  expect(await foundFor({ amount: 900 })).toEqual([900, MASK, undefined]);
  expect(await foundFor({ amount: 900, password: "swordfish" })).toEqual([MASK, MASK, MASK]);
});

test("a wait ends with the answer, or with its time", async () => {
  const { refund, answer, backend } = await setUp();
  const asked = await refund();
  const wait = (seconds) => backend.ok.get(`/approvals/${asked.approval.id}?wait=${seconds}`);
  const long = wait(3600);
  expect((await wait(0.1)).status).toBe("pending");
  await answer(asked, { approved: true, note: "Fine." });
  expect(await long).toMatchObject({ status: "approved", answer: { by: { name: "Fay" }, note: "Fine." } });
});

test("a shadow call, a bare decision and the Simulator open nothing", async () => {
  const { refund, admin, mina } = await setUp();
  await refund(undefined, { shadow: true });
  const call = { tool: "refund", params: { amount: 900 }, user_id: mina.id };
  for (const path of ["/decisions", "/simulator/tool-call"])
    expect(await admin.ok.post(path, call)).toMatchObject({
      effect: "ask",
      approvers: [{ group: "finance" }],
    });
  expect((await admin.ok.get("/approvals")).items).toEqual([]);
});

test.skipIf(!POSTGRES_URL)(
  "of ten repeats of an approved call that race through two API processes, one runs",
  async () => {
    const { backend, mina, answer, refund, history } = await setUp();
    const processes = await Promise.all([startApiProcess(server.env), startApiProcess(server.env)]);
    onTestFinished(() => Promise.all(processes.map((each) => each.stop("SIGKILL"))));
    const callers = processes.map(({ url }) => callerWith(url, backend.key).ok);

    for (const params of [{ amount: 901 }, { amount: 902 }, { amount: 903, password: "hunter2-hunter2" }]) {
      const asked = await refund(params);
      const waiting = callers[0].get(`/approvals/${asked.approval.id}?wait=60`);
      await answer(asked, { approved: true });
      expect((await waiting).status).toBe("approved");

      const call = { tool: "refund", user_id: mina.id, params };
      const replies = await Promise.all(
        Array.from({ length: 10 }, (_, index) => callers[index % 2].post("/tool-calls", call)),
      );
      expect(replies.filter(({ allowed }) => allowed)).toMatchObject([
        { approval: { id: asked.approval.id } },
      ]);
      expect(new Set(replies.filter(({ allowed }) => !allowed).map(({ approval }) => approval.id)).size).toBe(
        1,
      );
    }
    expect((await history()).filter(({ approval }) => approval.status === "used")).toHaveLength(3);
  },
);

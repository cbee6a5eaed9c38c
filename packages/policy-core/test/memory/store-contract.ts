// What every store of memory must do. It goes through the gate, and compares with a model that holds every event.
import { compilePolicy, createGate, inputsFrom, policyDecider } from "@rulebench/policy-core";
import fc from "fast-check";
import { expect, test } from "vitest";

const HOUR = 3_600_000;
const START = Date.UTC(2026, 0, 5);
const pay = [{ tool: "pay" }];

const MEMORY = {
  calls: { targets: pay, count: true, by: "params.order" },
  paid: { targets: pay, sum: "params.amount", per: "user", within: "2h" },
  orders: { targets: [{ tool: "get" }], last: "result.status", by: "params.order", within: "3h" },
  seen: { targets: [{ tool: "get" }], collect: ["result.status"] },
};
const watch = (id, condition) => ({ id, effect: "block", monitor: true, conditions: [condition] });
const RULES = [
  watch("calls", { memory: "calls", op: "gt", value: 0 }),
  watch("paid", { memory: "paid", op: "gt", value: 0 }),
  watch("orders", { memory: "orders", op: "exists" }),
  watch("seen", { memory: "seen", path: "[*]", op: "exists", match: "any" }),
  { id: "never", effect: "block", conditions: [{ path: "blocked", op: "eq", value: true }] },
];

const events = fc.array(
  fc.record({
    after: fc.constantFrom(0, 1, HOUR / 2, HOUR),
    user: fc.constantFrom("ann", "bo"),
    session: fc.constantFrom("s1", "s1", "s2", undefined),
    tool: fc.constantFrom("pay", "get"),
    params: fc.record({
      order: fc.constantFrom(7, "7", "a\u0000b", "8", "8", 7, undefined),
      amount: fc.constantFrom(0.1, 0.2, 5, 5, 40, 0.000001, -1, "5"),
      blocked: fc.constantFrom(false, false, false, true),
    }),
    status: fc.constantFrom("succeeded", "succeeded", "failed", "not_run", undefined),
    found: fc.constantFrom("pending", "shipped", undefined),
  }),
  { maxLength: 25, size: "max" },
);

const UNKNOWN = "unknown";

/** What each memory holds for an event, worked out from all the events before it. */
function model(earlier, now) {
  const ran = earlier.filter(({ params }) => !params.blocked);
  const counted = [...ran.filter(({ status }) => status !== "not_run"), now].filter(
    ({ tool }) => tool === "pay",
  );
  const learnt = ran.filter(({ tool, status }) => tool === "get" && status === "succeeded");
  const inSession = ({ user, session }) => user === now.user && session === now.session;
  const ofOrder = ({ params }) =>
    params.order !== undefined && String(params.order) === String(now.params.order);
  const hasKey = now.session !== undefined && now.params.order !== undefined;

  const calls = counted.filter(inSession);
  const amounts = counted
    .filter(({ user, time }) => user === now.user && time > now.time - 2 * HOUR)
    .map(({ params }) => params.amount);
  const lastLookUp = learnt.filter(inSession).findLast(ofOrder);
  return {
    calls:
      hasKey && calls.every(({ params }) => params.order !== undefined)
        ? calls.filter(ofOrder).length
        : UNKNOWN,
    paid: amounts.every((amount) => typeof amount === "number" && amount >= 0)
      ? amounts.reduce((sum, amount) => sum + Math.round(amount * 1e6), 0) / 1e6
      : UNKNOWN,
    orders: hasKey ? (lastLookUp?.time > now.time - 3 * HOUR ? lastLookUp.found : undefined) : UNKNOWN,
    seen: now.session
      ? [...new Set(learnt.filter(inSession).flatMap(({ found }) => found ?? []))].sort()
      : UNKNOWN,
  };
}

const userOf = (id) => ({ id, role: "member", groups: [] });

/** `open()` gives an empty store as `{ memory, transaction? }`, the options of `policyDecider`. */
export function testMemoryStore(open, { runs = 60 } = {}) {
  async function setUp(memory, rules) {
    const stores = await open();
    const clock = { time: START };
    const gateFor = (document) => {
      const policy = compilePolicy({ version: 1, default: "allow", memory, rules, ...document });
      return {
        policy,
        ...createGate({ decider: policyDecider({ ...stores, policy, now: () => clock.time }) }),
      };
    };
    return { clock, gateFor, gate: gateFor({}), store: stores.memory };
  }
  const cap = (value) => ({
    id: "cap",
    effect: "block",
    targets: pay,
    conditions: [{ memory: "paid", op: "gt", value }],
  });
  const payment = (amount) => ({ tool: "pay", user: userOf("ann"), session: "s1", params: { amount } });

  test("it holds what a model with every event holds", async () => {
    const holdsTheSame = fc.asyncProperty(events, async (generated) => {
      const { clock, gate, store } = await setUp(MEMORY, RULES);
      const earlier = [];
      for (const each of generated) {
        clock.time += each.after;
        const event = { ...each, time: clock.time };
        const call = {
          tool: each.tool,
          user: userOf(each.user),
          session: each.session,
          source: "chat",
          params: each.params,
        };
        const inputs = await inputsFrom(gate.policy.memory.planOf(call), store, { now: clock.time });
        const read = gate.policy
          .explain(call, inputs)
          .trace.slice(0, 4)
          .map(({ rule_id, conditions: [{ result, found }] }) => [
            rule_id,
            result === "unknown" ? UNKNOWN : Array.isArray(found) ? found.toSorted() : found,
          ]);
        expect(Object.fromEntries(read)).toEqual(model(earlier, event));

        const admitted = await gate.admit(call);
        if (each.status)
          await admitted.settle({ status: each.status, result: JSON.stringify({ status: each.found }) });
        earlier.push(event);
      }
    });
    await fc.assert(holdsTheSame, { seed: 14, numRuns: runs });
  });

  test("calls made side by side never pass a cap", async () => {
    const { gate } = await setUp(MEMORY, [cap(2000)]);
    const admitted = await Promise.all(Array.from({ length: 12 }, () => gate.admit(payment(450))));
    expect(admitted.filter(({ mayRun }) => mayRun)).toHaveLength(4);
  });

  test.each([
    ["below", (ask) => [ask, cap(1000)]],
    ["above", (ask) => [cap(1000), ask]],
  ])(
    "nor do approvals, with the cap %s the rule that asks, and a call that waits spends nothing",
    async (_, order) => {
      const { gate } = await setUp(MEMORY, order({ id: "ask", effect: "ask" }));
      const waiting = await Promise.all([1, 2, 3].map(() => gate.admit(payment(450))));
      expect(waiting.map(({ status }) => status)).toEqual(["waiting", "waiting", "waiting"]);
      const answered = await Promise.all(waiting.map((each) => each.answerWith({ status: "approved" })));
      expect(answered.map(({ status }) => status).sort()).toEqual(["approved", "approved", "blocked"]);
    },
  );

  test("a memory outlives a change to its window, and starts empty after any other", async () => {
    const { gate, gateFor, clock } = await setUp(MEMORY, [cap(500)]);
    const withPaid = (change) => gateFor({ memory: { paid: { ...MEMORY.paid, ...change } } });
    await gate.admit(payment(450));
    clock.time += HOUR;
    expect((await withPaid({ within: "24h" }).admit(payment(450))).mayRun).toBe(false);
    expect((await withPaid({ targets: [{ tool: "pay*" }] }).admit(payment(450))).mayRun).toBe(true);
  });

  test("it keeps the user's messages, and a value that is too large makes its key unknown", async () => {
    const { gate } = await setUp(MEMORY, [
      {
        id: "said",
        effect: "block",
        targets: [{ tool: "send" }],
        conditions: [{ path: "to", op: "mentioned_in", value: ["user_messages"], not: true }],
      },
      {
        id: "known",
        effect: "block",
        targets: [{ tool: "cancel" }],
        conditions: [{ memory: "orders", op: "eq", value: "shipped" }],
      },
    ]);
    const call = (tool, params) => gate.admit({ ...payment(0), tool, params });
    const text = `${"Hello. ".repeat(2000)}Write to bo@a.example.`;
    await gate.hear({
      user: userOf("ann"),
      session: "s1",
      messages: [
        { role: "user", text },
        { role: "assistant", text: "eve@a.example" },
      ],
    });
    expect([
      (await call("send", { to: "bo@a.example" })).mayRun,
      (await call("send", { to: "eve@a.example" })).mayRun,
    ]).toEqual([true, false]);

    await (await call("get", { order: 1 })).settle({
      status: "succeeded",
      result: { status: "x".repeat(1_100_000) },
    });
    expect((await call("cancel", { order: 1 })).decision.reason).toContain("too large");
    expect((await call("cancel", { order: 2 })).mayRun).toBe(true);
  });
}

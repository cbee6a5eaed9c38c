import {
  compilePolicy,
  createGate,
  inProcessMemory,
  loadPolicy,
  policyDecider,
} from "@rulebench/policy-core";
import { createGuard, isRefusal } from "@rulebench/policy-core/guard";
import { describe, expect, test, vi } from "vitest";
import { callOf, documentOf, USER } from "../support/calls.js";
import { testMemoryStore } from "./store-contract.js";

describe("the store in process", () => testMemoryStore(() => ({ memory: inProcessMemory() }), { runs: 200 }));

const paid = { sum: "params.amount", per: "user", within: "24h" };
const over = (value) => ({ conditions: [{ memory: "paid", op: "gt", value }] });
const policyWith = (memory, rules) => compilePolicy({ ...documentOf(rules), memory });
const payment = (amount, more) => callOf({ params: { amount }, ...more });
const gateOf = (policy, options, more) =>
  createGate({
    decider: policyDecider({ policy, memory: inProcessMemory(options), now: Date.now }),
    ...more,
  });

describe("deciding", () => {
  const policy = policyWith({ paid }, [over(2000)]);

  test("with no store a memory is unknown, and a value may stand in for it", () => {
    expect(policy.decide(payment(1))).toMatchObject({ effect: "block", unknown: [{ cause: "no_memory" }] });
    expect(
      [200, 201].map((amount) => policy.decide(payment(amount), { memory: { paid: 1800 } }).allowed),
    ).toEqual([true, false]);
  });

  test("a store that cannot be read leaves it unknown", async () => {
    const memory = { ...inProcessMemory(), read: () => Promise.reject(new Error("down")) };
    const gate = createGate({ decider: policyDecider({ policy, memory, now: Date.now }) });
    expect((await gate.admit(payment(1))).decision).toMatchObject({
      effect: "block",
      unknown: [{ cause: "no_memory" }],
    });
  });

  test("so does one that is full, which forgets nothing to make room", async () => {
    const gate = gateOf(policy, { maxBytes: 700 });
    const results = [];
    for (let count = 0; count < 6; count++) results.push((await gate.admit(payment(1))).decision);
    expect(results.map(({ allowed }) => allowed)).toEqual([true, true, true, true, false, false]);
    expect(results[5].reason).toContain("limit of size");
  });

  test("guards of one policy share its memory", async () => {
    const pay = () => createGuard({ policy, user: USER }).wrap("pay", () => "paid")({ amount: 450 });
    expect((await Promise.all([1, 2, 3, 4, 5, 6].map(pay))).filter(isRefusal)).toHaveLength(2);
  });

  test("a host's ask is tried against budgets first, and counted at once", async () => {
    const gate = gateOf(policyWith({ paid }, [{ effect: "ask" }, over(500)]), {}, { hostAsks: true });
    const first = await gate.admit(payment(450));
    expect([first.status, (await gate.admit(payment(450))).status]).toEqual(["waiting", "blocked"]);
    await first.settle({ status: "not_run" });
    expect((await gate.admit(payment(450))).status).toBe("waiting");
  });

  test("memory per agent goes by the host, and not by a name that nobody vouches for", async () => {
    const gate = gateOf(policyWith({ paid: { ...paid, per: "agent" } }, [over(500)]));
    const byHost = payment(450, { origin: { host: "claude-code", subagent: true } });
    expect([(await gate.admit(byHost)).mayRun, (await gate.admit(byHost)).mayRun]).toEqual([true, false]);
    const claimed = payment(1, { agent: "new-name", origin: { unclaimed: { source: "chat" } } });
    expect((await gate.admit(claimed)).decision.reason).toContain("has no agent");
  });

  test("a judged rule is given the session's last messages", async () => {
    const judged = policyWith(undefined, [
      { conditions: [{ classifier: { rule: "consent", messages: 2 }, op: "eq", value: "DENY" }] },
    ]);
    const classify = vi.fn(() => "ALLOW");
    const guard = createGuard({ policy: judged, user: USER, session: "s1", classify });
    const said = ["Refund me.", "All of it?", "Yes."].map((text, index) => ({
      role: index % 2 ? "assistant" : "user",
      text,
    }));
    for (const message of said) await guard.hear([message]);
    expect(await guard.check("refund", {})).toBeUndefined();
    expect(classify.mock.calls[0][0].messages).toEqual(said.slice(1));
    expect(await createGuard({ policy: judged, user: USER, classify }).check("refund", {})).toMatchObject({
      refused: true,
    });
  });
});

test("a monitoring rule decides nothing, and is listed where it would have", () => {
  const policy = policyWith(undefined, [
    { monitor: true },
    { monitor: true, targets: [{ tool: "other" }] },
    { effect: "ask" },
  ]);
  expect(policy.decide(callOf())).toMatchObject({ effect: "ask", rule_id: "r3", monitored: ["r1"] });
  expect(policy.explain(callOf()).trace[0]).toEqual({
    rule_id: "r1",
    status: "skipped",
    skip_reason: "monitor",
  });
});

test.each([
  ["bob@a.co", "Write to bob@a.co.", true],
  ["bob@a.co", "jim.bob@a.co or bob@a.co.uk", false],
  ["bob@a.co", "(jim.bob@a.co, bob@a.co)", true],
  ["https://a.co/x/", "See http://a.co/x", true],
  ["a.co", "a.co/x", false],
  [12, "12.5 or 112 or é12 or 12_", false],
  [12, "order #12, please", true],
])("%j in %j is mentioned: %s", (to, text, isMentioned) => {
  const policy = policyWith(undefined, [
    { conditions: [{ path: "to", op: "mentioned_in", value: ["user_messages"] }] },
  ]);
  const decision = policy.decide(callOf({ params: { to } }), { memory: { user_messages: [text] } });
  expect([decision.effect === "block", decision.unknown]).toEqual([isMentioned, undefined]);
});

test.each([
  [{ paid: { sum: "amount" } }, {}, "memory.paid.sum", '"params.amount"'],
  [{ paid: { sum: "result.amount" } }, {}, "memory.paid.sum", "before it runs"],
  [{ paid: { sum: "params.items[*].price" } }, {}, "memory.paid.sum", "[*]"],
  [{ paid: { count: true, last: "result" } }, {}, "memory.paid", "exactly one"],
  [{ paid: { count: true, per: "user" } }, {}, "memory.paid.within", "needs"],
  [{ paid: { count: true, within: "1M" } }, {}, "memory.paid.within", "24h"],
  [{ user_messages: { count: true } }, {}, "memory.user_messages", "built in"],
  [{ paid }, { memory: "payd" }, "rules[0].conditions[0].memory", 'Did you mean "paid"'],
  [{ paid }, { memory: "paid", op: "eq", value: "5" }, "rules[0].conditions[0].memory", "is a number"],
  [
    { paid: { last: "result", by: "result.id" } },
    { memory: "paid" },
    "rules[0].conditions[0].memory",
    '"key"',
  ],
  [
    { paid },
    { path: "to", op: "mentioned_in", value: ["paid"] },
    "rules[0].conditions[0].value[0]",
    "collected",
  ],
])("%j with the condition %j is refused at %s", (memory, condition, path, words) => {
  const conditions = [{ path: condition.memory ? undefined : "a", op: "gt", value: 1, ...condition }];
  expect(loadPolicy({ ...documentOf([{ conditions }]), memory }).problems).toMatchObject([
    { path, message: expect.stringContaining(words) },
  ]);
});

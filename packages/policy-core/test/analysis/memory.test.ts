import { compilePolicy } from "@rulebench/policy-core";
import {
  createReplay,
  diffPolicies,
  lintPolicy,
  loadPolicyTests,
  runPolicyTests,
} from "@rulebench/policy-core/analysis";
import { parseYaml } from "@rulebench/policy-core/yaml";
import { describe, expect, test } from "vitest";
import { codeBlocks } from "../../../../test/support/markdown.js";
import { callOf, USER } from "../support/calls.js";

const refund = [{ tool: "refund" }];
const MEMORY = {
  refunded: { targets: refund, sum: "params.amount", per: "user", within: "24h" },
  orders: { targets: [{ tool: "get_order" }], last: "result", by: "params.order_id" },
};
const cap = (value) => ({
  id: "cap",
  effect: "block",
  targets: refund,
  conditions: [{ memory: "refunded", op: "gt", value }],
});
const PENDING = {
  id: "pending-only",
  effect: "block",
  targets: [{ tool: "cancel_order" }],
  conditions: [{ memory: "orders", path: "status", op: "eq", value: "pending", not: true }],
};
const policyOf = (rules, memory = {}) => ({
  version: 1,
  default: "allow",
  memory: { ...MEMORY, ...memory },
  rules,
});
const refunded = (changes) => ({ refunded: { ...MEMORY.refunded, ...changes } });
const HOUR = 3_600_000;

describe("diff", () => {
  test.each([
    ["a raised budget", [cap(2000)], [cap(3000)]],
    ["a new budget", [], [cap(2000)]],
    ["a removed look-up", [PENDING], []],
    ["another status", [PENDING], [{ ...PENDING, conditions: [{ ...PENDING.conditions[0], value: "new" }] }]],
  ])("%s has examples that carry what was remembered", (_, before, after) => {
    const { result, examples } = diffPolicies(policyOf(before), policyOf(after));
    expect(result).toBe("different");
    for (const { call, memory, ...example } of examples) {
      const decisions = [before, after].map((rules) =>
        compilePolicy(policyOf(rules)).decide(call, { memory }),
      );
      expect(decisions.map(({ effect }) => effect)).toEqual([example.before, example.after]);
      expect(decisions.flatMap(({ unknown = [] }) => unknown)).toEqual([]);
    }
  });

  test.each([
    [{ within: "1h" }, "within", false],
    [{ per: "workspace" }, "redefined", true],
    [{ sum: "params.total" }, "redefined", true],
  ])("a change to a memory alone is not the same (%j)", (changes, change, starts_empty) => {
    for (const rule of [cap(5), { ...cap(5), conditions: [{ expr: "memory.refunded > 5" }] }]) {
      const diff = diffPolicies(policyOf([rule]), policyOf([rule], refunded(changes)));
      expect(diff.result).not.toBe("same");
      expect(diff.memory).toEqual([{ name: "refunded", change, starts_empty }]);
    }
  });

  test("another way to write a window or a count's bound, or a rule that monitors, is the same", () => {
    const monitor = { id: "m", effect: "block", monitor: true };
    expect(diffPolicies(policyOf([cap(5)]), policyOf([monitor, cap(5)], refunded({ within: "1d" })))).toEqual(
      { result: "same", examples: [], unsettled: [] },
    );
    const counted = (op, value) =>
      policyOf([{ ...cap(0), conditions: [{ memory: "n", op, value }] }], { n: { count: true } });
    expect(diffPolicies(counted("gt", 3), counted("gte", 4)).result).toBe("same");
    expect(
      diffPolicies(
        policyOf([cap(3)]),
        policyOf([{ ...cap(3), conditions: [{ memory: "refunded", op: "gte", value: 4 }] }]),
      ).result,
    ).toBe("different");
  });

  test("a budget behind an ask still counts, since it is tried again on approval", () => {
    const ask = { id: "ask", effect: "ask", targets: refund };
    expect(diffPolicies(policyOf([ask, cap(5)]), policyOf([ask])).result).toBe("unknown");
    expect(lintPolicy(policyOf([ask, cap(5), PENDING]))).toEqual([]);
  });
});

describe("lint", () => {
  const small = {
    id: "small",
    effect: "allow",
    targets: refund,
    conditions: [{ path: "amount", op: "lte", value: 50 }],
  };

  test.each([cap(2000), { ...cap(0), conditions: [{ expr: "memory.refunded > 2000" }] }])(
    "an allow above a budget is a warning, with a call that skips it (%#)",
    (budget) => {
      const [finding, ...others] = lintPolicy(policyOf([small, budget, PENDING]));
      expect([finding, others]).toMatchObject([
        { kind: "skipped_budget", severity: "warning", rule_id: "cap" },
        [],
      ]);
      expect(finding.example.params.amount).toBeLessThanOrEqual(50);
      expect(lintPolicy(policyOf([budget, small, PENDING]))).toEqual([]);
    },
  );

  test("an allow that keeps within the budget, or is for other calls, is no warning", () => {
    const within = { ...small, conditions: [{ memory: "refunded", op: "lte", value: 100 }] };
    const reads = { id: "reads", effect: "allow", targets: [{ tool: "get_*" }] };
    expect(lintPolicy(policyOf([reads, within, cap(2000), PENDING]))).toEqual([]);
  });

  test("memories, expressions and monitoring rules are checked against the catalog", () => {
    const schema = (properties) => ({ type: "object", properties });
    const tools = [
      { name: "refund", input_schema: schema({ amount: { type: "number" } }) },
      { name: "log_in", input_schema: schema({ password: { type: "string" } }) },
    ];
    const memory = {
      ...refunded({ sum: "params.amont" }),
      login: { targets: [{ tool: "log_in" }], last: "params" },
    };
    const watch = {
      id: "watch",
      effect: "block",
      monitor: true,
      targets: refund,
      conditions: [{ expr: "params.total > 1" }],
    };
    const findings = lintPolicy(policyOf([cap(5), watch], memory), { tools }).filter(
      ({ severity }) => severity === "warning",
    );
    expect(findings).toMatchObject([
      {
        kind: "unknown_path",
        memory_name: "refunded",
        rule_id: "cap",
        at: "sum",
        suggestion: "params.amount",
      },
      { kind: "unknown_tool", memory_name: "orders" },
      { kind: "secret_in_memory", memory_name: "login" },
      { kind: "unknown_path", rule_id: "watch", at: "conditions[0].expr" },
    ]);
  });
});

describe("replay", () => {
  const made = (tool, params, more = {}) => ({ call: callOf({ tool, params, session: "s" }), ...more });
  const paid = (amount, hour, more) =>
    made("refund", { amount }, { id: `${hour}`, time: hour * HOUR, ...more });
  const lookUp = (order_id, result, more) =>
    made("get_order", { order_id }, { outcome: result && { status: "succeeded", result }, ...more });
  const cancel = (order_id) => made("cancel_order", { order_id }, { id: order_id });
  function replayed(rules, calls, { before = [], ...options } = {}) {
    const replay = createReplay(policyOf(rules), { baseline: policyOf(before), ...options });
    for (const each of calls) each.said ? replay.hear(each.said) : replay.add(each);
    const { examples, undecided } = replay.report();
    return { flips: examples.map(({ id }) => id), ...undecided };
  }

  test("each policy's budget is spent by the calls that it would have allowed, until they are old", () => {
    const notRun = { status: "allowed", outcome: { status: "not_run" } };
    const calls = [paid(90, 0, notRun), paid(60, 1), paid(60, 2), paid(40, 3), paid(1, 4), paid(60, 25)];
    expect(replayed([cap(100)], calls)).toMatchObject({ flips: ["2", "4"], total: 0 });
  });

  test("a masked amount leaves the budget undecided, and so does a call that may have spent it", () => {
    const calls = [paid("[masked]", 0, { masked: ["amount"] }), paid(1, 1), paid(1, 30)];
    expect(replayed([cap(100)], calls)).toMatchObject({ flips: [], total: 2 });
  });

  test("a result that is missing or masked leaves undecided only what depends on it", () => {
    const calls = [
      ...[
        lookUp("a", { status: "sent", card: "[masked]" }),
        lookUp("b"),
        lookUp("c", { status: "[masked]" }),
      ],
      ...[cancel("a"), cancel("b"), cancel("c"), lookUp("b", { status: "pending" }), cancel("b")],
    ];
    expect(replayed([PENDING], calls)).toMatchObject({ flips: ["a"], total: 2, not_recorded: 1, masked: 1 });
  });

  test("an expression on a masked param, or on a time or messages that were not recorded, is undecided", () => {
    const rule = (condition) => [{ id: "r", effect: "block", conditions: [condition] }];
    const masked = made("send", { to: "[masked]" }, { masked: ["to"] });
    expect(replayed(rule({ expr: 'params.to == "x"' }), [masked]).masked).toBe(1);
    expect(replayed(rule({ expr: "now.getHours() < 9" }), [masked]).not_recorded).toBe(1);
    const said = { user: USER, session: "s", messages: [{ role: "user", text: "to bob" }] };
    const send = made("send", { to: "bob" }, { id: "send" });
    expect(
      replayed(rule({ path: "to", op: "mentioned_in", value: ["user_messages"] }), [send, { said }, send]),
    ).toMatchObject({ flips: ["send"], not_recorded: 1 });
  });

  test("a record that begins late is undecided for one window only", () => {
    const calls = [1, 20, 30].map((hour) => paid(60, hour, { status: "allowed" }));
    expect(replayed([cap(100)], calls, { since: 0 })).toMatchObject({ flips: ["30"], not_recorded: 2 });
  });
});

describe("policy tests", () => {
  const run = (tests, rules = [cap(2000), PENDING]) =>
    runPolicyTests(policyOf(rules), loadPolicyTests({ tests }).value);
  const pay = (amount, more) => ({ call: { tool: "refund", params: { amount } }, ...more });
  const expecting = (effect, more) => ({ name: "t", expect: { effect }, ...more });

  test("the manual's sequence and stand-in pass", () => {
    const { tests } = parseYaml(codeBlocks("docs/policy-tests.md", "yaml")[1]).value.data;
    expect(run(tests)).toMatchObject({ passed: 2, failed: 0, unreached: [] });
  });

  test("memory starts empty, and holds what ran until its time is up", () => {
    const earlier = [pay(1500, { time: "2026-01-05T09:00" }), pay(900), pay(400, { error: "timed out" })];
    const { results } = run([
      expecting("allow", pay(2000)),
      expecting("allow", pay(100, { earlier })),
      expecting("block", pay(101, { earlier })),
      expecting("allow", pay(2000, { earlier, time: "2026-01-06T09:00:00Z" })),
    ]);
    expect(results.map(({ message }) => message)).toEqual([undefined, undefined, undefined, undefined]);
  });

  test("an asked call counts only once approved", () => {
    const ask = { id: "ask", effect: "ask", conditions: [{ path: "amount", op: "gt", value: 1000 }] };
    const tests = [false, true].map((approved) =>
      expecting("allow", pay(900, { earlier: [pay(1500, { approved })] })),
    );
    expect(run(tests, [ask, cap(2000)]).results.map(({ passed }) => passed)).toEqual([true, false]);
  });

  test("a failure names its step and has that step's trace, and a misspelt memory fails", () => {
    const earlier = [pay(1500), pay(900, { expect: { effect: "allow" } })];
    const [step, stray] = run([
      expecting("allow", pay(1, { earlier })),
      expecting("allow", pay(1, { memory: { refunds: 1 } })),
    ]).results;
    expect(step).toMatchObject({ step: 1, message: expect.stringMatching(/^Step 2: Expected allow/) });
    expect(step.explanation.trace[0].conditions[0].found).toBe(2400);
    expect(stray.message).toMatch(/"refunds" is not a memory/);
  });

  test("faulty steps are refused with their place", () => {
    const earlier = [{}, pay(1, { time: "noon" }), pay(1, { result: 1, error: "x" })];
    expect(
      loadPolicyTests({ tests: [expecting("allow", pay(1, { earlier }))] }).problems.map(({ path }) => path),
    ).toEqual(["tests[0].earlier[0]", "tests[0].earlier[1].time", "tests[0].earlier[2]"]);
  });
});

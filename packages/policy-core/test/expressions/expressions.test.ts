import { compileConditions, compilePolicy, expressionFault, loadPolicy } from "@rulebench/policy-core";
import { createGuard } from "@rulebench/policy-core/guard";
import { parsePolicy } from "@rulebench/policy-core/yaml";
import { expect, test } from "vitest";
import { callOf, documentOf, policyOf, USER } from "../support/calls.js";

const MEMORY = {
  paid: { sum: "params.amount" },
  profile: { last: "result" },
  orders: { last: "result", by: "params.id" },
  pages: { collect: ["result"] },
  daily: { count: true, by: "params.id", per: "user", within: "24h" },
};
const documentWith = (expr) => ({ ...documentOf([{ conditions: [{ expr }] }]), memory: MEMORY });
const traced = (expr, params = {}, inputs = {}, call = {}) =>
  compilePolicy(documentWith(expr)).explain(callOf({ params, ...call }), inputs).trace[0].conditions[0];
const problemOf = (expr) => loadPolicy(documentWith(expr)).problems?.[0];

test.each([
  ["params.a * 2 + 1 == 6 && 7 / params.b == 3.5 && params.b % 2 == 0", { a: 2.5, b: 2 }],
  ["size(params.l) == 2.0 && params.l[params.i] == 2 && params.i in [1, 5]", { l: [1, 2], i: 1 }],
  [
    'params.l == [1, 2] && params.m == {"a": [1]} && params.l + ["x"] != params.l',
    { l: [1, 2], m: { a: [1] } },
  ],
  ["params.l.sum() == 0.3 && [1, 2].sum() == 3 && [].sum() == 0", { l: [0.1, 0.2] }],
  ["lists.range(3) == [0, 1, 2] && lists.range(params.n).size() == 2", { n: 2 }],
  ["cel.bind(user, params.a, user > 1) && [1].all(memory, memory == 1)", { a: 2 }],
  ['params.s.lowerAscii() == "abÉ" && params.s.upperAscii() == "ABÉ"', { s: "AbÉ" }],
  [
    'links(params.s) == ["https://a.example/x?y=1", "www.b.example", "HTTP://c.example"]',
    { s: "See https://a.example/x?y=1, (www.b.example). Or HTTP://c.example!" },
  ],
  ['params.s.matches("(?i)^A\\\\pL$") && matches(params.s, "é")', { s: "aé" }],
  ["has(params.l[0].a) && !has(params.l[0].b) && !has(params.toString)", { l: [{ a: 1 }] }],
  [
    'params.car.constructor == "Lotus" && params.constructor == 1',
    { car: { constructor: "Lotus" }, constructor: 1 },
  ],
  ['user.id == "u1" && "support" in user.groups && !has(user.attributes.limit)', {}],
  ['agent == null && pack == null && tool == "act" && source == "chat"', {}],
  ["params.missing > 1 || true", {}],
])("%s holds", (expr, params) => {
  expect(traced(expr, params)).toMatchObject({ result: "matched" });
  expect(traced(`!(${expr})`, params).result).toBe("not_matched");
});

test("an expression reads memory, in which a key is text and an empty newest value is null", () => {
  const memory = { paid: 10, profile: null, orders: { 7: { total: 3 } }, pages: ["Mail Bob@a.example."] };
  const expr = `memory.paid == 15 && memory.profile == null && params.id in memory.orders &&
    memory.orders[params.id].total == 3 && memory.pages.mentions("bob@A.example") && !memory.pages.mentions("a.example")`;
  expect(traced(expr, { amount: 5, id: 7 }, { memory }).result).toBe("matched");
});

test("an unknown memory or time makes it unknown, even where the rest would settle it", () => {
  expect(traced("true || memory.paid > 1")).toMatchObject({ result: "unknown", cause: "no_memory" });
  expect(traced("true || now.getHours() > 1")).toMatchObject({ result: "unknown", cause: "no_time" });
  expect(traced('now.getHours("Asia/Tokyo") == 9', {}, { now: 0 }).result).toBe("matched");
});

test("the guard supplies the time, and a policy says whether it reads it", async () => {
  const policy = policyOf([{ conditions: [{ expr: 'now < timestamp("2020-01-01T00:00:00Z")' }] }]);
  await expect(createGuard({ policy, user: USER }).check("act", {})).resolves.toBeUndefined();
  expect(policy.readsClock).toBe(true);
  expect(policyOf([{ conditions: [{ expr: "params.now > 1" }] }]).readsClock).toBe(false);
});

test("the trace has the values that were read, by path", () => {
  const memory = { orders: { a: { total: 3, note: "unread" } } };
  expect(
    traced("params.n > memory.orders[params.id].total || params.z", { n: 5, id: "a", z: 1 }, { memory })
      .found,
  ).toEqual({
    "params.n": 5,
    "params.id": "a",
    "memory.orders[params.id].total": 3,
  });
});

test.each([
  ["params.m[params.s] == 1", "missing"],
  ["params.s * 2 > 1", "wrong_type"],
  ["params.s", "wrong_type"],
  ["params.s ? true : false", "wrong_type"],
  ["[params.s].sum() > 1", "wrong_type"],
  ["bool(params.s)", "unreadable"],
  ['duration(params.s) > duration("1h")', "unreadable"],
  ["timestamp(0).getHours(params.s) > 1", "unreadable"],
  ['"a".matches(params.s)', "unreadable"],
  ["timestamp(params.t) > timestamp(0)", "unreadable"],
])("%s is unknown, and the reason quotes no value", (expr, cause) => {
  const trace = traced(expr, { s: "hunter2(", m: {}, t: "2026-01-05T09:00:00.000" });
  expect(trace).toMatchObject({ result: "unknown", cause });
  expect(trace.why).not.toMatch(/hunter2|T09:00:00\./);
});

test("a pattern that would backtrack for ever is simply not matched", () => {
  expect(traced('params.s.matches("^(a+)+$")', { s: `${"a".repeat(5000)}!` }).result).toBe("not_matched");
});

test.each([
  "params.l.all(a, params.l.all(b, params.l.all(c, true))) || true",
  "params.l.exists(a, params.l.exists(b, b.missing))",
  "params.l.map(a, params.l + params.l).size() > 0",
  `cel.bind(a, params.s, ${"cel.bind(a, a + a, ".repeat(40)}a != ""${")".repeat(41)}`,
  `cel.bind(a, [1], ${"cel.bind(a, [a, a], ".repeat(40)}a == a${")".repeat(41)}`,
  "lists.range(9000000000).size() > 0",
])("past its budget, an evaluation is unknown, and the next starts afresh (%#)", (expr) => {
  const params = { l: Array.from({ length: 2000 }, (_, index) => index), s: "ab" };
  expect(traced(expr, params).why).toBe("the expression takes more steps than an expression may");
  const { test: run } = compileConditions([{ expr: "params.l.all(a, params.l.all(b, true))" }]);
  expect([run({ params }), run({ params: { l: [1] } })]).toEqual(["unknown", "matched"]);
});

test.each([
  ["params.a >", /At its end/],
  ["parms.a > 1", /At character 1 .*Did you mean params\?/],
  ["amount > 1", /Did you mean params\.amount\?/],
  ["params.a = 1", /write ==/],
  ["params.a == “x”", /straight quotes/],
  ["params.a\u00a0> 1", /plain space/],
  ["params.a AND params.b", /&&/],
  ["user.name == 'x'", /A user has id/],
  ["tool > 1", /string > int/],
  ["size(params.a) + 1", /must be true or false/],
  ["nope(params.a)", /nope/],
  ['params.a.matches("(?=x)")', /not an RE2 pattern/],
  ['now.getHours("Mars/Base") > 1', /not a time zone/],
  ['now - timestamp(0) > duration("2d")', /not a duration/],
  ["memory.payd > 1", /Did you mean "paid"/],
  ["memory[params.a] > 1", /Name the memory/],
  ["has(memory.profile)", /!= null/],
  ["memory.paid.total > 1", /is a number/],
  ["memory.daily[params.id] > 1", /per user/],
  ["(".repeat(4000), /maxDepth/],
  [" ", /blank/],
])("a faulty expression is refused at load (%#)", (expr, message) => {
  expect(problemOf(expr)).toMatchObject({
    path: "rules[0].conditions[0].expr",
    message: expect.stringMatching(message),
  });
});

test("a fault has its place in the file and in the expression", () => {
  const text =
    "version: 1\ndefault: allow\nrules:\n  - id: a\n    effect: block\n    conditions:\n      - expr: true && parms.a\n";
  expect(parsePolicy(text).problems).toMatchObject([{ line: 7 }]);
  expect(expressionFault("true && parms.a")).toMatchObject({ start: 8, end: 13 });
});

test("an expression takes no other key, and outside a rule it sees only params", () => {
  expect(loadPolicy(documentOf([{ conditions: [{ expr: "true", not: true }] }])).problems).toMatchObject([
    { path: "rules[0].conditions[0].not" },
  ]);
  expect(() => compileConditions([{ expr: "memory.paid > 1" }])).toThrow(/Only a tool rule can read memory/);
});

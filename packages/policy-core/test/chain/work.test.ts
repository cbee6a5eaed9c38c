import { compilePolicy } from "@rulebench/policy-core";
import { expect, test } from "vitest";
import { callOf, documentOf, policyOf } from "../support/calls.js";

const TOO_MUCH = "takes more work than a decision may";
// Searching it takes half of the budget.
const padding = Array(100_000).fill("x".repeat(720));
const listRule = (more) => ({
  conditions: [{ path: "items[*]", match: "any", op: "contains", value: "never" }],
  ...more,
});
const listRules = (count, more) => Array.from({ length: count }, () => listRule(more));
const padded = (params, fields) => callOf({ params: { items: padding, ...params }, ...fields });

/** Gives how many items of its list a decision read. */
function itemsRead(decide, fields) {
  let reads = 0;
  const items = new Proxy(padding, {
    get(list, key) {
      if (key !== "length") reads++;
      return list[key];
    },
  });
  decide(callOf({ params: { items }, ...fields }));
  return reads;
}

test("ten rules go through a list of 100,000 items whole", () => {
  const rules = Array.from({ length: 10 }, (_, index) => ({
    conditions: [{ path: "items[*]", match: "any", op: "eq", value: 100_008 - index }],
  }));
  const decision = policyOf(rules).decide(callOf({ params: { items: [...padding.keys()] } }));

  expect(decision).not.toHaveProperty("unknown");
  expect(decision.rule_id).toBe("r10");
});

test("past the budget a condition is unknown, so a block applies and says why, and the trace agrees", () => {
  const policy = policyOf(listRules(100));
  const decision = policy.decide(padded());

  expect(decision).toMatchObject({ allowed: false, rule_id: "r3", unknown: [{ cause: "unreadable" }] });
  expect(decision.reason).toContain(TOO_MUCH);
  expect(policy.explain(padded())).toMatchObject(decision);
});

test("the work is bounded however many rules and readings there are", () => {
  const policy = policyOf(listRules(200, { effect: "allow" }), "block");
  const origin = { host: "claude-code", subagent: true };

  expect(itemsRead(policy.decide)).toBeLessThan(500_000);
  expect(itemsRead(policy.decide, { origin })).toBeLessThan(700_000);
});

test.each([
  ["a list", { path: "items[*]", match: "any", op: "contains", value: "x" }],
  ["an expression", { expr: "params.amount > 100" }],
  ["files", { files: ["read"], match: "any", op: "path_like", value: ["//**/.env"] }],
])("padding does not get a call past a block on %s that skips what is unknown", (_, condition) => {
  const rules = [...listRules(3, { effect: "allow" }), { if_unknown: "skip", conditions: [condition] }];
  const call = padded({ amount: 500, file_path: "/app/.env" }, { tool: "Read" });

  expect(policyOf(rules).decide(call)).toMatchObject({ allowed: false, rule_id: "r4" });
});

test("small comparisons are still made once the budget is spent", () => {
  const policy = policyOf(
    [
      ...listRules(3, { effect: "allow" }),
      { conditions: [{ path: "note", op: "contains", value: "fraud" }] },
      { effect: "allow", conditions: [{ path: "tags[*]", match: "all", op: "eq", value: "safe" }] },
    ],
    "block",
  );

  expect(policy.decide(padded({ note: "fine", tags: ["safe"] })).rule_id).toBe("r5");
});

test("monitoring rules spend nothing of the others' budget", () => {
  const policy = policyOf([...listRules(3, { monitor: true }), listRule()]);

  expect(policy.decide(padded())).toMatchObject({ allowed: true, decided_by: "default" });
});

test("twenty patterns read a file of 500,000 characters, and a hundred do not", () => {
  const rule = { conditions: [{ path: "content", op: "matches", value: "secret\\d" }] };
  const call = callOf({ params: { content: "plain text ".repeat(45_000) } });

  expect(policyOf(Array(20).fill(rule)).decide(call).allowed).toBe(true);
  expect(policyOf(Array(100).fill(rule)).decide(call).reason).toContain(TOO_MUCH);
});

test("a call whose place in a count is not worked out leaves the count unknown", () => {
  const { conditions } = listRule();
  const memory = {
    calls: {
      count: true,
      per: "user",
      within: "1h",
      conditions: Array(3).fill({ ...conditions[0], not: true }),
    },
  };
  const rules = [{ conditions: [{ memory: "calls", op: "gt", value: 5 }] }];
  const policy = compilePolicy({ ...documentOf(rules), memory });

  expect(policy.decide(callOf({ params: { items: ["a"] } }), { memory: { calls: 0 } }).allowed).toBe(true);
  expect(policy.decide(padded(), { memory: { calls: 0 } }).allowed).toBe(false);
});

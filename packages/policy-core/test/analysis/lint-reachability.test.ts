import { PolicyError } from "@rulebench/policy-core";
import { lintPolicy } from "@rulebench/policy-core/analysis";
import { describe, expect, it } from "vitest";
import { allowWhen, is, policyOf, when } from "./support/policies.js";

const hidden = (rules, options?) =>
  Object.fromEntries(
    lintPolicy(policyOf(rules), options)
      .filter(({ kind }) => kind === "unreachable")
      .map(({ rule_id, shadowed_by }) => [rule_id, shadowed_by]),
  );

const on = (...targets) => ({ targets });
const by = (...subjects) => ({ subjects });
const atLeast = (count) => when(is("cards[*].id", "starts_with", "gift_", { match: { at_least: count } }));

describe("lint finds a rule that can never decide", () => {
  it("names the rule that hides it, and only that one", () => {
    const rules = [
      by({ group: "sales" }),
      { ...on({ tool: "refund_*" }), name: "No refunds" },
      on({ tool: "refund_order" }),
    ];
    expect(lintPolicy(policyOf(rules))).toEqual([
      {
        kind: "unreachable",
        severity: "warning",
        rule_id: "r3",
        shadowed_by: ["r2"],
        message: 'This rule never decides: "No refunds" comes first and takes all its calls.',
      },
    ]);
  });

  it.each([
    ["two ranges", [when(is("n", "lte", 10)), when(is("n", "gt", 10)), when(is("n", "gt", 5))]],
    [
      "two sets of sources",
      [{ sources: ["chat", "mcp"] }, { sources: ["subagent", "workflow", "direct"] }, {}],
    ],
    ["two groups", [by({ group: "a" }), by({ group: "b" }), by({ group: "a" }, { group: "b" })]],
    [
      "presence and absence",
      [when(is("n", "exists")), when(is("n", "exists", undefined, { not: true })), {}],
    ],
    [
      "true and false",
      [
        allowWhen(is("b", "eq", true)),
        allowWhen(is("b", "eq", false)),
        allowWhen(is("b", "in", [true, false])),
      ],
    ],
  ])("when %s hide it together", (_, rules) => {
    expect(hidden(rules)).toEqual({ r3: ["r1", "r2"] });
  });

  it.each([
    ["a shorter prefix", when(is("s", "starts_with", "ab")), when(is("s", "starts_with", "abc"))],
    ["a test of the parent", when(is("a", "exists")), allowWhen(is("a.b", "eq", 1))],
    ["a lower count", atLeast(2), atLeast(3)],
    ["any agent", by({ agent: "*" }), by({ agent: "bot", group: "a" })],
    ["any letter case", when(is("s", "eq", "drop", { ignore_case: true })), when(is("s", "eq", "DROP"))],
    ["the same pattern", when(is("s", "matches", "a+b")), when(is("s", "matches", "a+b"), is("n", "gt", 1))],
    ["a folder above", when(is("p", "path_within", ["/srv"])), when(is("p", "path_within", ["/srv/app"]))],
    [
      "a wildcard host",
      when(is("u", "host_in", ["*.example.com"])),
      when(is("u", "host_in", ["api.example.com"])),
    ],
    ["another spelling of the path", when(is('["a"].b', "eq", 1)), when(is("a.b", "eq", 1))],
  ])("behind %s", (_, first, second) => {
    expect(hidden([first, second])).toEqual({ r2: ["r1"] });
  });

  it("knows from the catalog that a tool is always in its pack", () => {
    const rules = [on({ pack: "stripe" }), on({ tool: "refund" })];
    expect(hidden(rules, { tools: [{ name: "refund", pack: "stripe" }] })).toEqual({ r2: ["r1"] });
    expect(hidden(rules)).toEqual({});
  });
});

describe("lint leaves alone a rule that is reached", () => {
  it.each([
    ["an absent value", [when(is("n", "lte", 10)), when(is("n", "gt", 10)), {}]],
    ["a value of the wrong type", [allowWhen(is("n", "gt", 5)), when(is("n", "gt", 10))]],
    ["a missing required value", [when(is("n", "gt", 5)), when(is("n", "gt", 10, { required: true }))]],
    ["a fraction", [allowWhen(is("n", "lte", 1)), allowWhen(is("n", "gte", 2)), allowWhen(is("n", "gt", 0))]],
    ["a call with no pack", [on({ pack: "*" }), {}]],
    ["another role", [by({ role: "admin" }), by({ role: "member" }), {}]],
    ["a call with no agent", [by({ agent: "*" }), {}]],
    ["a star that is only text", [when(is("s", "starts_with", "a*")), when(is("s", "starts_with", "ab"))]],
    [
      "an empty list",
      [when(is("l[*]", "eq", 1, { match: "any" })), when(is("l[*]", "eq", 1, { match: "all" }))],
    ],
    [
      "a prefix and a suffix that overlap",
      [
        allowWhen(is("s", "glob", "ab*ba")),
        allowWhen(is("s", "starts_with", "ab"), is("s", "ends_with", "ba")),
      ],
    ],
    ["a classifier that answers", [when({ classifier: { tool: "risk" }, op: "gt", value: 5 }), {}]],
    ["a disabled rule above it", [{ enabled: false }, {}]],
  ])("through %s", (_, rules) => {
    expect(hidden(rules)).toEqual({});
  });
});

describe("conditions that contradict each other", () => {
  const conditions = [is("n", "gt", 10), is("other", "exists"), is("n", "lt", 5)];

  it("leave an allow rule with no call to match", () => {
    expect(lintPolicy(policyOf([allowWhen(...conditions)]))).toMatchObject([
      { kind: "unreachable", shadowed_by: [] },
      {
        kind: "contradiction",
        at: "conditions[2]",
        message: "These conditions cannot hold together: n is over 10; n is under 5.",
      },
    ]);
  });

  it("do not make a block unreachable, since it applies to values that cannot be read", () => {
    expect(lintPolicy(policyOf([when(...conditions)]))).toMatchObject([
      { kind: "contradiction", message: expect.stringContaining("only when a value cannot be read") },
    ]);
  });

  it("are not found where different items of a list can meet them", () => {
    expect(
      lintPolicy(
        policyOf([allowWhen(is("l[*]", "gt", 10, { match: "any" }), is("l[*]", "lt", 5, { match: "any" }))]),
      ),
    ).toEqual([]);
  });
});

it("lint says so when its budget runs out, and claims nothing", () => {
  const findings = lintPolicy(policyOf([atLeast(20), atLeast(30)]), { budget: 100 });
  expect(findings.map(({ kind }) => kind)).toEqual(["not_checked"]);
});

it("lint refuses a document that is not a policy", () => {
  expect(() => lintPolicy({ version: 1, rules: [] })).toThrow(PolicyError);
});

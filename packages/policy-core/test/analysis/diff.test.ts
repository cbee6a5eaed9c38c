import { readFileSync } from "node:fs";
import { diffPolicies } from "@rulebench/policy-core/analysis";
import { describe, expect, it } from "vitest";
import { describeWithSharedData, sharedPath } from "../../../../test/support/shared-data.js";
import { allowWhen, is, policyOf, when } from "./support/policies.js";

const diff = (before, after, options?) => diffPolicies(policyOf(before), policyOf(after), options);
const on = (tool, more = {}) => ({ targets: [{ tool }], ...more });

describe("a diff proves two policies the same", () => {
  it.each([
    ["when ids, names and reasons change", [on("a")], [on("a", { id: "new", name: "A", reason: "No." })]],
    [
      "when unrelated rules swap",
      [on("a"), on("b", { effect: "ask" })],
      [on("b", { effect: "ask" }), on("a")],
    ],
    [
      "when a list is split",
      [when(is("s", "in", ["a", "b"]))],
      [when(is("s", "eq", "b")), when(is("s", "eq", "a"))],
    ],
    ["when a prefix becomes a glob", [when(is("s", "starts_with", "a"))], [when(is("s", "glob", "a*"))]],
    ["when a hidden rule goes", [on("a*"), on("ab", { effect: "allow" })], [on("a*")]],
    ["when a disabled rule goes", [on("a", { enabled: false })], []],
    [
      "around a pattern that does not matter",
      [when(is("s", "matches", "a+")), on("a"), on("b")],
      [on("b"), on("a"), when(is("s", "matches", "a+"))],
    ],
  ])("%s", (_, before, after) => {
    expect(diff(before, after)).toEqual({ result: "same", examples: [], unsettled: [] });
  });
});

describe("a diff finds calls whose effect changes", () => {
  it("with a value of the expected type and both deciding rules", () => {
    expect(
      diff([on("refund", when(is("amount", "gt", 500)))], [on("refund", when(is("amount", "gt", 1000)))]),
    ).toEqual({
      result: "different",
      unsettled: [],
      examples: [
        {
          call: {
            tool: "refund",
            user: { id: "example-user", role: "member", groups: [] },
            source: "chat",
            params: { amount: 501 },
          },
          before: "block",
          after: "allow",
          before_rule_id: "r1",
          after_rule_id: null,
        },
      ],
    });
  });

  it("newly allowed ones first, and no more than were asked for", () => {
    const [before, after] = [[on("z")], ["a", "b", "c"].map((tool) => on(tool))];
    expect(diff(before, after).examples.map(({ call, after }) => `${call.tool} ${after}`)).toEqual([
      "z allow",
      "a block",
      "b block",
      "c block",
    ]);
    expect(diff(before, after, { maxExamples: 2 }).examples).toHaveLength(2);
  });

  it.each([
    ["an absent value", when(is("n", "gt", 5)), when(is("n", "lte", 5, { not: true })), { params: {} }],
    ["the bound itself", when(is("n", "gt", 5)), when(is("n", "gte", 5)), { params: { n: 5 } }],
    [
      "a key that objects inherit",
      when(is("__proto__.a", "eq", 1)),
      when(is("x", "exists"), is("x", "exists", undefined, { not: true })),
      { params: JSON.parse('{"__proto__":{"a":1}}') },
    ],
    ["one source", { sources: ["chat", "mcp"] }, { sources: ["chat"] }, { source: "mcp" }],
    [
      "an agent",
      { subjects: [{ agent: "*" }] },
      { subjects: [{ agent: "bot" }] },
      { agent: "example-agent" },
    ],
  ])("through %s", (_, before, after, call) => {
    const { examples } = diff([before], [after]);
    expect(examples).toHaveLength(1);
    for (const [key, value] of Object.entries(call))
      expect(JSON.stringify(examples[0].call[key])).toBe(JSON.stringify(value));
  });

  it("for a person in two groups at once", () => {
    const rules = [{ subjects: [{ group: "a" }] }, { effect: "allow", subjects: [{ group: "b" }] }];
    expect(diff(rules, rules.toReversed()).examples[0].call.user.groups).toEqual(["a", "b"]);
  });

  it("for a value that must be the caller's own id", () => {
    const own = { ...when({ path: "owner", op: "eq", value_from: "user.id" }), subjects: [{ user: "mina" }] };
    expect(diff([own], []).examples[0].call).toMatchObject({
      user: { id: "mina" },
      params: { owner: "mina" },
    });
  });

  it("for a person whose own limit is high enough", () => {
    const rules = (cap) => [
      when(is("amount", "gt", cap)),
      allowWhen({ path: "amount", op: "lte", value_from: "user.attributes.limit" }),
      {},
    ];
    expect(diff(rules(500), rules(1000)).examples).toMatchObject([
      {
        after: "allow",
        call: { params: { amount: 501 }, user: { attributes: { limit: expect.any(Number) } } },
      },
    ]);
  });

  it("past hundreds of rules that each name one number, within a small budget", () => {
    const named = Array.from({ length: 500 }, (_, index) => allowWhen(is("n", "eq", index)));
    const { examples } = diff([...named, when(is("n", "gt", 0))], named, { budget: 100_000 });
    expect(examples).toMatchObject([{ call: { params: { n: 0.5 } } }]);
  });

  it("with a tool from the catalog", () => {
    const { examples } = diff([{ targets: [{ pack: "stripe" }] }], [], {
      tools: [{ name: "refund", pack: "stripe" }],
    });
    expect(examples[0].call).toMatchObject({ tool: "refund", pack: "stripe" });
  });

  it("when only the default changes", () => {
    const { examples } = diffPolicies(policyOf([on("a")], "block"), policyOf([on("a")], "ask"));
    expect(examples).toMatchObject([
      { before: "block", after: "ask", before_rule_id: null, after_rule_id: null },
    ]);
  });

  it.each([
    [is("s", "matches", "^(?:DROP|TRUNCATE)\\s+\\w{3,}$"), "DROP aaa"],
    [is("s", "path_within", ["/srv"]), "/srv/example"],
    [is("s", "host_in", ["*.example.com"]), "https://www.example.com/example"],
    [is("s", "command", ["git push"], { match: "any" }), "git push"],
  ])("by guessing a value for %j", (condition, value) => {
    expect(diff([allowWhen(condition), {}], [{}]).examples[0].call.params).toEqual({ s: value });
  });
});

describe("a diff says unknown, and why", () => {
  it("for two spellings of one pattern", () => {
    expect(diff([when(is("s", "matches", "^a+$"))], [when(is("s", "matches", "^aa*$"))])).toEqual({
      result: "unknown",
      examples: [],
      unsettled: [{ rule_id: "r1", cause: "opaque" }],
    });
  });

  it("where only a classifier's answer could tell the policies apart", () => {
    const risky = (value) => when({ classifier: { tool: "risk" }, op: "gt", value });
    expect(diff([risky(5)], [risky(7)]).result).toBe("unknown");
    expect(diff([], [risky(7)]).examples).toMatchObject([{ after: "block", classifier_fails: true }]);
  });

  it("past its budget", () => {
    // Eight pigeons never fit in seven holes, but the search must try nearly every placing to see it.
    const range = (count) => [...Array(count).keys()];
    const homeless = range(8).map((pigeon) => when(is(`p${pigeon}`, "in", range(7), { not: true })));
    const sharing = range(7).flatMap((hole) =>
      range(8).flatMap((a) => range(a).map((b) => when(is(`p${a}`, "eq", hole), is(`p${b}`, "eq", hole)))),
    );
    const rules = [...homeless, ...sharing];
    const { result, unsettled } = diffPolicies(policyOf(rules, "block"), policyOf(rules, "allow"), {
      budget: 100_000,
    });
    expect({ result, unsettled }).toEqual({
      result: "unknown",
      unsettled: [{ rule_id: null, cause: "budget" }],
    });
  });

  it("for a list longer than it will build", () => {
    const many = (count) => when(is("l[*]", "exists", undefined, { match: { at_least: count } }));
    expect(diff([many(1_000_000)], [many(1_000_001)]).result).toBe("unknown");
  });
});

describeWithSharedData("the airline policy", () => {
  const read = () => JSON.parse(readFileSync(sharedPath("cases/airline.policy.json"), "utf8"));
  const without = (id) => ({ ...read(), rules: read().rules.filter((rule) => rule.id !== id) });

  it("without one-certificate newly allows a booking with two certificates, found with no history", () => {
    const certificate = { payment_id: "certificate_example" };
    expect(diffPolicies(read(), without("one-certificate")).examples).toMatchObject([
      {
        call: { tool: "book_reservation", params: { payment_methods: [certificate, certificate] } },
        before: "block",
        after: "allow",
      },
    ]);
  });

  it("needs every one of its rules, in any order", () => {
    for (const { id } of read().rules) expect(diffPolicies(read(), without(id)).result).toBe("different");
    expect(diffPolicies(read(), { ...read(), rules: read().rules.toReversed() }).result).toBe("same");
  });
});

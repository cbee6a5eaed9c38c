import { CallError, compilePolicy } from "@rulebench/policy-core";
import { describe, expect, test } from "vitest";
import { callOf, documentOf, policyOf, USER } from "../support/calls.js";

const hits = (rule, fields) => policyOf([rule]).decide(callOf(fields)).rule_id !== null;
const OVER_500 = { path: "amount", op: "gt", value: 500 };

describe("a decision", () => {
  test("names the first rule that matches, with its reason", () => {
    const policy = policyOf([
      { targets: [{ tool: "other" }] },
      { effect: "ask", reason: "Check first." },
      {},
    ]);
    expect(policy.decide(callOf())).toEqual({
      allowed: false,
      effect: "ask",
      decided_by: "rule",
      rule_id: "r2",
      reason: "Check first.",
    });
  });

  test.each(["allow", "block", "ask"])("falls to a default of %s", (effect) => {
    expect(policyOf([{ enabled: false }], effect).decide(callOf())).toMatchObject({
      allowed: effect === "allow",
      effect,
      decided_by: "default",
      rule_id: null,
    });
  });

  test("names a rule that has no reason of its own", () => {
    expect(policyOf([{ name: "No refunds" }]).decide(callOf()).reason).toBe(
      'The rule "No refunds" blocks this call.',
    );
  });

  test("is not changed by changing the input document or an earlier result", () => {
    const document = documentOf([{ conditions: [{ path: "a", op: "in", value: [1] }] }]);
    const policy = compilePolicy(document);
    document.rules[0].conditions[0].value[0] = 2;
    const call = callOf({ params: { a: 1 } });
    expect(() => Object.assign(policy.decide(call), { allowed: true })).toThrow(TypeError);
    expect(() => policy.document.rules.pop()).toThrow(TypeError);
    expect(policy.decide(call).allowed).toBe(false);
  });

  test.each(["block", "ask"])("applies a %s rule whose condition is unknown, and says why", (effect) => {
    const decision = policyOf([{ effect, reason: "Too large.", conditions: [OVER_500] }]).decide(
      callOf({ params: { amount: "secret" } }),
    );
    expect(decision).toMatchObject({
      effect,
      reason:
        "Too large. The rule applies because a condition is unknown: amount is a string, not a finite number.",
      unknown: [{ rule_id: "r1", condition: 0, cause: "wrong_type" }],
    });
    expect(JSON.stringify(decision)).not.toContain("secret");
  });

  test("skips an allow rule whose condition is unknown, and says why", () => {
    const decision = policyOf(
      [{ effect: "allow", conditions: [{ ...OVER_500, not: true }] }],
      "block",
    ).decide(callOf());
    expect(decision.rule_id).toBeNull();
    expect(decision.reason).toContain('"r1" was skipped because a condition is unknown: amount is missing');
  });
});

describe("targets", () => {
  test.each([
    ["refund_*", "refund_", true],
    ["*_delete", "user_delete", true],
    ["a*b*c", "a/x\nb.c", true],
    ["ab*ba", "aba", false],
    ["refund", "Refund", false],
    ["refund", "refund_all", false],
    ["a.b", "a_b", false],
    ["a?", "ab", false],
    ["[ab]", "a", false],
    ["(a|b)+", "(a|b)+", true],
  ])("%s against %j is %s, for a tool and for a pack", (pattern, name, expected) => {
    expect(hits({ targets: [{ tool: pattern }], as_written: true }, { tool: name })).toBe(expected);
    expect(hits({ targets: [{ pack: pattern }], as_written: true }, { pack: name })).toBe(expected);
  });

  test("need every key of one entry, and never join pack and tool", () => {
    const rule = {
      targets: [
        { pack: "a", tool: "b_c" },
        { pack: "x", tool: "y" },
      ],
    };
    expect(hits(rule, { pack: "x", tool: "y" })).toBe(true);
    expect(hits(rule, { pack: "a", tool: "y" })).toBe(false);
    expect(hits(rule, { pack: "a_b", tool: "c" })).toBe(false);
  });

  test.each([undefined, null, "", " "])("that name any pack miss a call whose pack is %j", (pack) => {
    expect(hits({ targets: [{ pack: "*" }] }, { pack })).toBe(false);
  });

  test("hold for one tool under more packs than are remembered", () => {
    const packs = Array.from({ length: 30 }, (_, index) => `p${index}`);
    const policy = policyOf(packs.map((pack) => ({ id: pack, targets: [{ tool: "act", pack }] })));
    expect([...packs, ...packs].map((pack) => policy.decide(callOf({ pack })).rule_id)).toEqual([
      ...packs,
      ...packs,
    ]);
  });
});

describe("subjects", () => {
  test.each([
    [{ group: "support" }, { agent: "bot" }, true],
    [{ group: "Support" }, {}, false],
    [{ agent: "*" }, {}, false],
    [{ agent: "*" }, { agent: null }, false],
    [{ agent: "*" }, { agent: "bot" }, true],
    [{ agent: "bot", role: "admin" }, { agent: "bot" }, false],
    [{ user: "u1" }, { user: { ...USER, role: "admin" } }, true],
    [{ user: "support" }, {}, false],
  ])("%j against a call with %j is %s", (subject, fields, expected) => {
    expect(hits({ subjects: [subject] }, fields)).toBe(expected);
  });
});

describe("a call", () => {
  const tools = [
    { name: "act", pack: "billing" },
    { name: "act", pack: "billing" },
    { name: "search", pack: "web" },
    { name: "search", pack: "mail" },
  ];
  const policy = policyOf([{ targets: [{ pack: "billing" }], sources: ["chat"] }], "allow", tools);
  const errorOf = (call) => {
    try {
      return policy.decide(call);
    } catch (error) {
      return error;
    }
  };

  test.each([undefined, null, "", "  ", "billing"])(
    "with the pack %j is decided under the catalog's",
    (pack) => {
      expect(policy.explain(callOf({ pack }))).toMatchObject({ rule_id: "r1", context: { pack: "billing" } });
      expect(policy.resolve(callOf({ pack }))).toEqual(callOf({ pack: "billing" }));
    },
  );

  test("for a tool that the catalog lacks keeps the pack that it gives", () => {
    expect(policy.decide(callOf({ tool: "new", pack: "billing" })).rule_id).toBe("r1");
  });

  test("may spell its source in any letter case", () => {
    expect(policy.decide(callOf({ source: "Chat" })).rule_id).toBe("r1");
  });

  test("is refused when its pack is ambiguous or wrong, each time", async () => {
    for (const _ of [1, 2]) {
      expect(errorOf(callOf({ tool: "search" }))).toMatchObject({
        code: "ambiguous_pack",
        message: expect.stringContaining('"web", "mail"'),
      });
      expect(errorOf(callOf({ pack: "web" }))).toMatchObject({ code: "wrong_pack", path: "pack" });
    }
    await expect(policy.decideAsync(callOf({ pack: "web" }))).rejects.toBeInstanceOf(CallError);
    expect(() => policy.explain(callOf({ pack: "web" }))).toThrow(CallError);
  });

  test.each([
    ["", null],
    ["", []],
    ["tool", callOf({ tool: "" })],
    ["tool", callOf({ tool: ["act"] })],
    ["pack", callOf({ pack: 1 })],
    ["user", callOf({ user: "u1" })],
    ["user.id", callOf({ user: { ...USER, id: 1 } })],
    ["user.role", callOf({ user: { id: "u1", groups: [] } })],
    ["user.groups", callOf({ user: { ...USER, groups: "support" } })],
    ["user.groups", callOf({ user: { ...USER, groups: ["a", { name: "b" }] } })],
    ["user.attributes", callOf({ user: { ...USER, attributes: [] } })],
    ["agent", callOf({ agent: "" })],
    ["source", callOf({ source: "email" })],
    ["source", callOf({ source: undefined })],
    ["params", callOf({ params: '{"amount":5000}' })],
    ["params", callOf({ params: [] })],
    ["params", callOf({ params: null })],
    ["cwd", callOf({ cwd: 1 })],
  ])("is refused as malformed at %j", (path, call) => {
    expect(errorOf(call)).toBeInstanceOf(CallError);
    expect(errorOf(call)).toMatchObject({ code: "malformed_call", path });
  });
});

test("an explanation gives the context, and the fate of each enabled rule", () => {
  const inProd = { path: "env", op: "eq", value: "prod" };
  const { context, trace } = policyOf([
    { targets: [{ tool: "other" }], subjects: [{ role: "admin" }] },
    { subjects: [{ role: "admin" }], sources: ["mcp"] },
    { sources: ["mcp"] },
    { enabled: false },
    { conditions: [inProd, OVER_500] },
    { conditions: [OVER_500] },
    {},
  ]).explain(callOf({ agent: "bot", params: { amount: 600 } }));

  expect(context).toEqual({ role: "member", group_count: 1, pack: null, by_agent: true });
  const matched = { ...OVER_500, result: "matched", found: 600 };
  expect(trace).toStrictEqual([
    { rule_id: "r1", status: "skipped", skip_reason: "target" },
    { rule_id: "r2", status: "skipped", skip_reason: "subject" },
    { rule_id: "r3", status: "skipped", skip_reason: "source" },
    {
      rule_id: "r5",
      status: "skipped",
      skip_reason: "condition",
      conditions: [{ ...inProd, result: "not_matched" }, matched],
    },
    { rule_id: "r6", status: "matched", conditions: [matched] },
    { rule_id: "r7", status: "not_evaluated" },
  ]);
});

test("a trace holds one copy of a list, however many rules read it", () => {
  const conditions = [{ path: "ids[*]", op: "eq", value: 3, match: "any" }];
  const rules = ["first", "second"].map((id) => ({ id, effect: "allow", conditions }));
  const policy = compilePolicy({ version: 1, default: "block", rules });
  const [first, second] = policy.explain(callOf({ params: { ids: [1, 2] } })).trace;
  expect(first.conditions[0].found).toEqual([1, 2]);
  expect(second.conditions[0].found).toBe(first.conditions[0].found);
});

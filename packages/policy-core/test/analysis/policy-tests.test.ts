import { loadPolicyTests, runPolicyTests } from "@rulebench/policy-core/analysis";
import { policyTestFileSchema } from "@rulebench/policy-core/schemas";
import { Ajv } from "ajv";
import { describe, expect, it } from "vitest";
import published from "../../policy-tests.schema.json";
import { callOf, is, policyOf, when } from "./support/policies.js";

const classifier = { tool: "risk" };
const policy = policyOf([
  { id: "big", ...when(is("amount", "gt", 500)) },
  { id: "off", enabled: false },
  { id: "risky", effect: "ask", targets: [{ tool: "mail" }], ...when({ classifier, op: "gt", value: 5 }) },
]);

const run = (expectation, call = callOf("refund", { amount: 900 }), answers?) =>
  runPolicyTests(policy, [{ name: "test", call, answers, expect: expectation }], {
    tools: [{ name: "refund", pack: "stripe" }],
  });

describe("a policy test", () => {
  it("passes on the expected effect and rule, and the rules that no test reaches are listed", () => {
    expect(run({ effect: "block", rule_id: "big" })).toMatchObject({
      passed: 1,
      failed: 0,
      unreached: ["risky"],
    });
    expect(run({ effect: "block" }).passed).toBe(1);
    expect(run({ effect: "allow", rule_id: null }, callOf("refund")).passed).toBe(1);
  });

  it.each([
    [{ effect: "allow" }, 'Expected allow, but got block by "big".'],
    [{ effect: "block", rule_id: null }, 'Expected block by the default, but got block by "big".'],
    [{ effect: "block", rule_id: "off" }, '"off" is disabled.'],
    [{ effect: "block", rule_id: "Big" }, 'The policy has no rule "Big". Did you mean "big"?'],
  ])("fails with its trace when it expects %j", (expectation, message) => {
    const [result] = run(expectation).results;
    expect(result).toMatchObject({ passed: false, message: expect.stringContaining(message) });
    expect(result.explanation.trace[0]).toMatchObject({ rule_id: "big", status: "matched" });
  });

  it("uses the classifier answers that it holds", () => {
    expect(run({ effect: "allow" }, callOf("mail"), [{ classifier, answer: 1 }]).passed).toBe(1);
    expect(run({ effect: "allow" }, callOf("mail")).passed).toBe(0);
  });

  it("fails when its call is refused, even if it expects a block", () => {
    expect(run({ effect: "block" }, callOf("refund", {}, { pack: "mail" })).results).toMatchObject([
      { passed: false, message: expect.stringContaining("The call was refused.") },
    ]);
  });
});

describe("a test file", () => {
  it("fills in each call from its defaults, and reads keywords in any letter case", () => {
    const loaded = loadPolicyTests({
      defaults: { tool: "refund", user: { id: "mina", groups: ["support"] }, params: { currency: "eur" } },
      tests: [
        {
          name: "one",
          call: { agent: "bot", user: { role: "admin" }, params: { amount: 5 } },
          expect: { effect: "Block" },
        },
      ],
    });
    const user = { id: "mina", role: "admin", groups: ["support"] };
    const call = {
      tool: "refund",
      user,
      agent: "bot",
      source: "subagent",
      params: { currency: "eur", amount: 5 },
    };
    expect(loaded).toEqual({ ok: true, value: [{ name: "one", call, expect: { effect: "block" } }] });
  });

  it("has all its problems reported at once", () => {
    const { problems } = loadPolicyTests({
      tests: [
        { name: "a", call: { tool: "t", parms: {} }, expect: { effect: "deny" } },
        { name: "b", call: {}, answers: [{ classifier }] },
      ],
    });
    expect(problems.map(({ path, suggestion }) => [path, suggestion])).toEqual([
      ["tests[0].call.parms", "params"],
      ["tests[0].expect.effect", "block"],
      ["tests[1].answers[0]", undefined],
      ["tests[1].expect", undefined],
      ["tests[1].call.tool", undefined],
    ]);
  });

  it.each([[null], [[]], [{}], [{ tests: [] }]])("is refused if it is %j", (input) => {
    expect(loadPolicyTests(input).ok).toBe(false);
  });
});

it("the schema for editors is current, and takes what the loader takes", () => {
  expect(published).toEqual(policyTestFileSchema());
  const isValid = new Ajv({ strict: false }).compile(published);
  const test = {
    name: "one",
    call: { tool: "t", user: { groups: ["g"] } },
    expect: { effect: "Block", rule_id: null },
  };
  expect(isValid({ tests: [test] })).toBe(true);
  expect(isValid({ tests: [{ ...test, expect: { effect: "deny" } }] })).toBe(false);
});

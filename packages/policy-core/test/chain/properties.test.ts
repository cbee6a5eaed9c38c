import { compileConditions, compilePolicy } from "@rulebench/policy-core";
import { parsePolicy, stringifyYaml } from "@rulebench/policy-core/yaml";
import fc from "fast-check";
import { expect, test } from "vitest";
import * as any from "../support/arbitraries.js";
import { callOf, documentOf } from "../support/calls.js";
import { referenceExplain } from "../support/reference.js";

const draw = (arbitrary, numRuns, seed) => fc.sample(arbitrary, { numRuns, seed, unbiased: true });
const CALLS = draw(any.call, 60, 1);
const SMALL = draw(any.policyDocument(0, 12), 120, 2);

/** Most rules of a large random policy are never reached, so its early rules are made to miss more often. */
const lateDeciding = (document, cut) => ({
  ...document,
  rules: document.rules.map((rule, index) =>
    index < cut
      ? { ...rule, conditions: [{ path: "absent", op: "exists" }, ...(rule.conditions ?? [])] }
      : rule,
  ),
});
const LARGE = draw(any.policyDocument(40, 400), 24, 3).map((document, index) =>
  lateDeciding(document, index * 10),
);

const outline = ({ effect, rule_id, trace }) => ({
  effect,
  rule_id,
  trace: trace.map(({ conditions, ...entry }) => ({
    ...entry,
    results: conditions?.map(({ result }) => result),
  })),
});

/** Thousands of comparisons are made, so the slow, descriptive one is kept for when the quick one fails. */
function expectSame(actual, expected, input) {
  if (JSON.stringify(actual) !== JSON.stringify(expected))
    expect(actual, JSON.stringify(input)).toEqual(expected);
}

function forEachCall(documents, check) {
  for (const document of documents) {
    const policy = compilePolicy(document);
    for (const call of CALLS) check(policy, document, call);
  }
}

test("a condition has the result that the reference gives it", () => {
  const inputs = draw(fc.record({ params: any.params, user: any.user }), 60, 4);
  const seen = new Set();
  for (const condition of draw(any.plainCondition, 1000, 5)) {
    const compiled = compileConditions([condition]);
    for (const input of inputs) {
      const [expected] = referenceExplain(documentOf([{ conditions: [condition] }]), callOf(input)).trace[0]
        .results;
      expectSame(compiled.test(input), expected, { condition, input });
      seen.add(expected);
    }
  }
  expect(seen.size).toBe(3);
});

test("decision and trace are those of the reference, for small policies and for indexed ones", () => {
  const deciders = new Set();
  forEachCall([...SMALL, ...LARGE], (policy, document, call) => {
    const expected = referenceExplain(document, call);
    expectSame(outline(policy.explain(call)), expected, call);
    expectSame(policy.decide(call).rule_id, expected.rule_id, call);
    deciders.add(expected.rule_id);
  });
  expect(deciders.size).toBeGreaterThan(150);
});

test("with classifiers running, decision and trace are those of the reference", async () => {
  const answers = draw(any.params, 7, 6);
  for (const [index, document] of [...SMALL, ...LARGE.slice(0, 4)].entries()) {
    const policy = compilePolicy(document);
    const answerOf = (tool) =>
      tool === "rate" && index % 3 === 0 ? undefined : answers[(index + tool.charCodeAt(0)) % 7];
    const classify = async ({ tool }) => answerOf(tool) ?? Promise.reject(new Error("down"));
    for (const call of CALLS.slice(0, 30)) {
      const recorded = [];
      const { context, trace, ...decision } = await policy.explainAsync(call, {
        classify,
        onAnswer: (answer) => recorded.push(answer),
      });
      expectSame(outline({ ...decision, trace }), referenceExplain(document, call, answerOf), call);
      expectSame(await policy.decideAsync(call, { classify }), decision, call);
      expectSame(policy.decide(call, { answers: recorded }), decision, call);
    }
  }
});

test("tracing changes nothing", () => {
  forEachCall([...SMALL, ...LARGE], (policy, _, call) => {
    const { context, trace, ...decision } = policy.explain(call);
    expectSame(policy.decide(call), decision, call);
  });
});

test("rules below the deciding one change nothing", () => {
  const others = LARGE[0].rules.slice(0, 40).map((rule) => ({ ...rule, id: `other-${rule.id}` }));
  forEachCall(SMALL.slice(0, 15), (policy, document, call) => {
    const decision = policy.decide(call);
    if (decision.rule_id === null) return;
    const above = document.rules.slice(0, document.rules.findIndex(({ id }) => id === decision.rule_id) + 1);
    for (const rules of [above, [...above, ...others]])
      expectSame(compilePolicy({ ...document, rules }).decide(call), decision, call);
  });
});

test("a round trip through JSON or YAML changes nothing", () => {
  for (const document of SMALL) {
    const policy = compilePolicy(document);
    const copy = compilePolicy(JSON.parse(JSON.stringify(policy.document)));
    expect(parsePolicy(stringifyYaml(policy.document)).value).toEqual(document);
    for (const call of CALLS.slice(0, 10))
      expectSame(copy.explain(JSON.parse(JSON.stringify(call))), policy.explain(call), call);
  }
});

test("a catalog only supplies the pack", () => {
  const tools = [
    { name: "get", pack: "git" },
    { name: "other", pack: "mail" },
  ];
  for (const document of [...SMALL.slice(0, 30), ...LARGE]) {
    const policy = compilePolicy(document, { tools });
    for (const { pack: _, ...call } of CALLS) {
      const pack = tools.find(({ name }) => name === call.tool)?.pack;
      expectSame(policy.decide(call).rule_id, referenceExplain(document, { ...call, pack }).rule_id, call);
    }
  }
});

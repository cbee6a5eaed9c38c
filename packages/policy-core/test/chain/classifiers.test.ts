import { lintPolicy } from "@rulebench/policy-core/analysis";
import { describe, expect, test, vi } from "vitest";
import { callOf, policyOf } from "../support/calls.js";

const risky = (classifier = {}) => ({
  classifier: { tool: "scan", ...classifier },
  path: "risk",
  op: "gt",
  value: 0.5,
});
const call = callOf({ params: { body: "hello", subject: "hello", to: [{ name: "a" }, { name: "b" }] } });
const never = () => new Promise(() => {});

test("a classifier gets the call's params, and the trace shows its answer", async () => {
  const classify = vi.fn(async () => ({ risk: 0.9, note: "x" }));
  const { rule_id, trace } = await policyOf([{ conditions: [risky({ pack: "safety" })] }]).explainAsync(
    call,
    { classify },
  );
  expect(classify.mock.calls).toEqual([
    [{ tool: "scan", pack: "safety", params: call.params, signal: expect.any(AbortSignal) }],
  ]);
  expect(rule_id).toBe("r1");
  expect(trace[0].conditions[0]).toMatchObject({ result: "matched", found: { risk: 0.9, note: "x" } });
});

test("input maps its parameters to paths, and leaves out what the call left out", async () => {
  const classify = vi.fn(async () => ({ risk: 0 }));
  await policyOf([
    { conditions: [risky({ input: { text: "body", names: "to[*].name", cc: "cc" } })] },
  ]).decideAsync(call, { classify });
  expect(classify.mock.calls[0][0].params).toStrictEqual({ text: "hello", names: ["a", "b"] });
});

test("a classifier can be told who calls, and params of the same name neither forge that nor are hidden", async () => {
  const classify = vi.fn(async () => ({ risk: 0 }));
  const from = (value_from) => ({ value_from });
  const input = {
    who: from("user.id"),
    role: from("user.role"),
    groups: from("user.groups"),
    team: from("user.attributes.team"),
    agent: from("agent"),
    about: "user.id",
  };
  const user = { id: "maya", role: "member", groups: ["support"], attributes: { team: "emea" } };
  const params = { user: { id: "root" }, agent: "forged" };
  await policyOf([{ conditions: [risky({ input })] }]).decideAsync(callOf({ user, params }), { classify });
  expect(classify.mock.calls[0][0].params).toStrictEqual({
    who: "maya",
    role: "member",
    groups: ["support"],
    team: "emea",
    about: "root",
  });
  expect(() => policyOf([{ conditions: [risky({ input: { who: from("user.name") } })] }])).toThrow(
    /input\.who\.value_from: "user.name" does not say who calls/,
  );
});

test("lint says how to name the caller, unless the tool has a param of that name", () => {
  const { document } = policyOf([{ conditions: [risky({ input: { who: "user.id" } })] }]);
  const hint = { kind: "caller_as_param", message: expect.stringContaining("{ value_from: user.id }") };
  expect(lintPolicy(document)).toMatchObject([hint]);
  const user = { type: "object", properties: { id: { type: "string" } } };
  const tools = [{ name: "scan", input_schema: { type: "object", properties: { user } } }];
  expect(lintPolicy(document, { tools })).toEqual([]);
});

test("input of the wrong shape is unknown, and the classifier is not asked to clear it", async () => {
  const classify = vi.fn(async () => ({ risk: 0 }));
  const decision = await policyOf([{ conditions: [risky({ input: { text: "body.text" } })] }]).decideAsync(
    call,
    { classify },
  );
  expect(decision.reason).toContain("its input body.text runs into a string");
  expect(classify).not.toHaveBeenCalled();
});

test("with no path, the whole answer is tested", async () => {
  const policy = policyOf([{ conditions: [{ classifier: { tool: "scan" }, op: "eq", value: false }] }]);
  expect((await policy.decideAsync(call, { classify: async () => false })).unknown).toBeUndefined();
  expect((await policy.decideAsync(call, { classify: async () => false })).rule_id).toBe("r1");
  expect((await policy.decideAsync(call, { classify: async () => true })).rule_id).toBeNull();
});

test("it does not run out of scope, after a failed condition or below the deciding rule", async () => {
  const classify = vi.fn();
  const policy = policyOf([
    { targets: [{ tool: "other" }], conditions: [risky()] },
    { subjects: [{ role: "admin" }], conditions: [risky()] },
    { sources: ["mcp"], conditions: [risky()] },
    { conditions: [risky(), { path: "absent", op: "exists" }] },
    { effect: "allow" },
    { conditions: [risky()] },
  ]);
  expect((await policy.decideAsync(call, { classify })).rule_id).toBe("r5");
  const { trace } = await policy.explainAsync(call, { classify });
  expect(trace[3].conditions.map(({ result }) => result)).toEqual(["not_run", "not_matched"]);
  expect(classify).not.toHaveBeenCalled();
});

test("it runs once for each input in a decision, and again in the next", async () => {
  const classify = vi.fn(async () => ({ risk: 0 }));
  const inputs = [{ text: "body" }, { text: "body" }, { text: "subject" }, { text: "to[0].name" }];
  const policy = policyOf(inputs.map((input) => ({ conditions: [risky({ input }), risky({ input })] })));
  await policy.decideAsync(call, { classify });
  expect(classify.mock.calls.map(([{ params }]) => params.text)).toEqual(["hello", "a"]);
  await policy.decideAsync(call, { classify });
  expect(classify).toHaveBeenCalledTimes(4);
});

describe.each([
  ["rejects", { classify: () => Promise.reject(new Error("down")) }, "down"],
  ["throws", { classify: () => JSON.parse("{") }, "failed"],
  ["answers nothing", { classify: async () => undefined }, "no answer"],
  ["answers with an error of its own", { classify: async () => ({ error: "quota" }) }, "is missing"],
  ["answers with no content", { classify: async () => null }, "is missing"],
  ["answers null at the path", { classify: async () => ({ risk: null }) }, "is missing"],
  ["times out", { classify: never, timeoutMs: 5 }, "timed out after 5 ms"],
  ["is cancelled", { classify: never, signal: AbortSignal.abort(new Error("gone")) }, "gone"],
  ["is not supplied", {}, "not run"],
])("a classifier that %s", (_, options, why) => {
  test("makes a block apply", async () => {
    const decision = await policyOf([{ conditions: [risky()] }]).decideAsync(call, options);
    expect(decision).toMatchObject({ rule_id: "r1", reason: expect.stringContaining(why) });
  });

  test("earns no allow", async () => {
    const policy = policyOf([{ effect: "allow", conditions: [{ ...risky(), not: true }] }], "block");
    expect((await policy.decideAsync(call, options)).allowed).toBe(false);
  });
});

test.each([
  [{ op: "eq", value: true }, null, "unknown"],
  [{ path: "hits[*]", op: "eq", value: "pii", match: "any" }, { error: "quota" }, "unknown"],
  [{ path: "hits[*]", op: "eq", value: "pii", match: { at_least: 2 } }, { hits: null }, "unknown"],
  [{ path: "hits[*].score", op: "gt", value: 0.5, match: "any" }, { hits: [{ error: "quota" }] }, "unknown"],
  [{ path: "line", op: "command", value: ["rm"], match: "any" }, {}, "unknown"],
  [{ path: "hits[*]", op: "eq", value: "pii", match: "any" }, { hits: [] }, "not_matched"],
  [{ path: "hits", op: "exists" }, {}, "not_matched"],
  [{ path: "hits[*]", op: "exists", match: "any" }, {}, "not_matched"],
])(
  "only an empty list, or `exists`, may find nothing in an answer: %j on %j is %s",
  (comparison, answer, result) => {
    const classifier = { tool: "scan" };
    const { trace } = policyOf([{ conditions: [{ classifier, ...comparison }] }]).explain(call, {
      answers: [{ classifier, answer }],
    });
    expect(trace[0].conditions[0].result).toBe(result);
  },
);

test("a time-out or a cancellation aborts the classifier's signal", async () => {
  const policy = policyOf([{ conditions: [risky()] }]);
  const classify = vi.fn(never);
  const controller = new AbortController();
  const pending = [
    policy.decideAsync(call, { classify, timeoutMs: 1 }),
    policy.decideAsync(call, { classify, signal: controller.signal }),
  ];
  controller.abort();
  await Promise.all(pending);
  expect(classify.mock.calls.map(([{ signal }]) => signal.aborted)).toEqual([true, true]);
});

test("recorded answers stand in for classifiers, and a lacking one is told apart", async () => {
  const answers = [];
  await policyOf([{ conditions: [risky({ input: { a: "body", b: "subject" } })] }]).decideAsync(call, {
    classify: async () => ({ risk: 0.3 }),
    onAnswer: (answer) => answers.push(answer),
  });
  const stricter = policyOf([
    { conditions: [{ ...risky({ input: { b: "subject", a: "body" } }), value: 0.2 }] },
  ]);
  expect(stricter.decide(call, { answers })).toEqual(policyOf([{}]).decide(call));
  expect(stricter.decide(call).unknown).toMatchObject([{ cause: "no_answer" }]);
});

test.each([
  ["DENY", "matched"],
  [{ verdict: "DENY", reasoning: "It names a card." }, "matched"],
  ["ALLOW", "not_matched"],
  ["NEEDS_CONFIRMATION", "unknown"],
  [{ verdict: "NEEDS_CONFIRMATION" }, "unknown"],
  ["maybe", "unknown"],
  [null, "unknown"],
])("a stored rule that answers %j is %s", async (answer, result) => {
  const classify = vi.fn(async () => answer);
  const policy = policyOf([{ conditions: [{ classifier: { rule: "no-pii" }, op: "eq", value: "deny" }] }]);
  expect((await policy.explainAsync(call, { classify })).trace[0].conditions[0]).toMatchObject({
    result,
    found: answer,
  });
  expect(classify.mock.calls).toEqual([[{ rule: "no-pii", call, signal: expect.any(AbortSignal) }]]);
});

import { decideSimulatedCall, PolicyError } from "@rulebench/policy-core";
import { expect, test } from "vitest";

const call = { tool: "refund", pack: "stripe", params: { amount: 900 } };
const over = (value) => [{ path: "amount", op: "gt", value }];

test("each of the five steps wins once those before it are taken away", () => {
  const setup = {
    step_mocks: [{ tool: "refund" }],
    scenario_mocks: [{ tool: "refund" }],
    allow_live: true,
    setting: "blocked",
    built_in: "live",
  };
  const winners = Object.keys(setup).map((key, position) => {
    const { answered_by, outcome, trace } = decideSimulatedCall(call, setup);
    expect(trace.map((entry) => entry.status)).toEqual([
      ...Array(position).fill("no_answer"),
      "answered",
      ...Array(4 - position).fill("not_reached"),
    ]);
    delete setup[key];
    return [answered_by, outcome];
  });
  expect(winners).toEqual([
    ["step_mocks", "mock"],
    ["scenario_mocks", "mock"],
    ["allow_live", "live"],
    ["policy", "blocked"],
    ["default", "live"],
  ]);
});

test("the trace says why each earlier step had no answer", () => {
  const { trace } = decideSimulatedCall(call, {
    scenario_mocks: [{ tool: "refund", conditions: over(1000) }],
    built_in: "blocked",
  });
  expect(trace.map(({ step, reason }) => [step, reason])).toEqual([
    ["step_mocks", "There is no mock for this tool."],
    ["scenario_mocks", "None of this tool's mocks matched."],
    ["allow_live", "The scenario does not have Allow live for this tool."],
    ["policy", "The tool policy has no setting for this tool."],
    ["default", "This tool is blocked until someone reviews it and turns Run live on."],
  ]);
});

test("the first mock that matches is returned as it was given", () => {
  const step_mocks = [
    { tool: "charge" },
    { tool: "refund", pack: "paypal" },
    { tool: "refund", conditions: over(1000) },
    { tool: "refund", pack: "stripe", conditions: over(500), value: false },
    { tool: "refund" },
  ];
  const { mock, trace } = decideSimulatedCall(call, { step_mocks, built_in: "blocked" });
  expect(mock).toBe(step_mocks[3]);
  expect(trace[0].mocks).toMatchObject([
    { index: 2, result: "not_matched", conditions: [{ found: 900 }] },
    { index: 3, result: "matched" },
  ]);
});

test("a mock whose result is unknown gives way, and is pointed out", () => {
  const decision = decideSimulatedCall(
    { tool: "refund", params: { amount: "900" } },
    {
      step_mocks: [{ tool: "refund", conditions: over(500) }],
      scenario_mocks: [{ tool: "refund", conditions: [] }],
      built_in: "blocked",
    },
  );
  expect(decision.answered_by).toBe("scenario_mocks");
  expect(decision.trace[0]).toMatchObject({
    reason: expect.stringContaining("unknown"),
    mocks: [{ index: 0, result: "unknown" }],
  });
});

test.each(["live", "blocked"])("a %s setting never changes a Simulated success tool", (setting) => {
  expect(decideSimulatedCall(call, { setting, built_in: "simulated_success" })).toMatchObject({
    answered_by: "default",
    outcome: "simulated_success",
  });
});

test("Allow live beats Simulated success, and turning it off blocks nothing", () => {
  expect(decideSimulatedCall(call, { allow_live: true, built_in: "simulated_success" }).outcome).toBe("live");
  expect(
    decideSimulatedCall(call, { allow_live: false, setting: "live", built_in: "blocked" }),
  ).toMatchObject({
    answered_by: "policy",
    outcome: "live",
  });
});

test("a malformed setup is an error, never a live call", () => {
  const step_mocks = [{ tool: "refund", conditions: [{ path: "amount", op: "over", value: 1 }] }];
  expect(() => decideSimulatedCall(call, { step_mocks, built_in: "live" })).toThrow(PolicyError);
  expect(() => decideSimulatedCall(call, { setting: "block", built_in: "live" })).toThrow("setting must be");
  expect(() => decideSimulatedCall(call, {})).toThrow("built_in must be");
  expect(decideSimulatedCall(call, { allow_live: "false", built_in: "blocked" }).outcome).toBe("blocked");
});

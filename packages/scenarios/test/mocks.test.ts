import { compilePolicy } from "@rulebench/policy-core";
import { driveScenario, findMockSetProblems, runScenario } from "@rulebench/scenarios";
import { describe, expect, test } from "vitest";
import { play, setOf } from "./play.js";

const refund = (params = {}) => ["refund", params];

describe("the five steps", () => {
  const stepMock = {
    steps: [{ message: "Hi", mock_sets: setOf("Step", { tool: "refund", value: "step" }) }],
  };
  const scenarioMock = { mock_sets: setOf("Scenario", { tool: "refund", value: "scenario" }) };
  const allowed = { allow_live: ["refund"] };

  test.each([
    ["step_mocks", { ...stepMock, ...scenarioMock, ...allowed }, "live", "step"],
    ["scenario_mocks", { ...scenarioMock, ...allowed }, "live", "scenario"],
    ["allow_live", allowed, "blocked", "real refund"],
    ["allow_live", allowed, "simulated_success", "real refund"],
    ["policy", {}, "live", "real refund"],
    ["policy", {}, "blocked", expect.stringContaining("the tool policy blocks it")],
    ["default", {}, "simulated_success", { success: true }],
    ["default", {}, undefined, expect.stringContaining("not set to run live")],
  ])("%s answers (%#)", async (step, scenario, setting, answer) => {
    const { result, calls, seen, live } = await play(scenario, [[refund()]], { policy: { refund: setting } });
    expect(calls[0].answered_by).toBe(step);
    expect(calls[0].trace).toHaveLength(5);
    expect(seen).toEqual([answer]);
    expect(live).toHaveLength(answer === "real refund" ? 1 : 0);
    expect(result.status).toBe("passed");
  });

  test("a step's mocks do not outlast the step", async () => {
    const steps = [...stepMock.steps, { message: "Again" }];
    expect((await play({ ...scenarioMock, steps }, [[refund()], [refund()]])).seen).toEqual([
      "step",
      "scenario",
    ]);
  });
});

describe("a mock", () => {
  test.each([false, 0, "", null])("answers with %j", async (value) => {
    const { seen, live } = await play({ mock_sets: setOf("S", { tool: "refund", value }) }, [[refund()]], {
      policy: { refund: "live" },
    });
    expect([seen, live]).toEqual([[value], []]);
  });

  test("repeats the last entry of its sequence across steps, and starts again in the next run", async () => {
    const mock_sets = setOf("S", {
      tool: "refund",
      sequence: [{ error: "Busy" }, { value: 1 }, { value: null }],
    });
    const script = [
      [refund(), refund()],
      [refund(), refund()],
    ];
    for (const _run of [1, 2])
      expect((await play({ mock_sets }, script)).seen).toEqual(["error: Busy", 1, null, null]);
  });

  test("gives way to the next when it does not match or is unknown, and the result says so", async () => {
    const mock_sets = [
      ...setOf(
        "Large",
        { tool: "get_order", value: 1 },
        { tool: "refund", conditions: [{ path: "amount", op: "gt", value: 100 }], value: "large" },
      ),
      ...setOf("Rest", { tool: "refund", value: "first" }, { tool: "refund", value: "second" }),
    ];
    const { seen, result, calls } = await play({ mock_sets }, [
      [500, 5, "500"].map((amount) => refund({ amount })),
    ]);
    expect(seen).toEqual(["large", "first", "first"]);
    expect(calls[1].trace[1].mocks).toMatchObject([
      { set: "Large", index: 1, result: "not_matched" },
      { set: "Rest", index: 0, result: "matched" },
    ]);
    expect(result.unknown_mocks).toEqual([
      { set: "Large", index: 1, tool: "refund", step: 0, why: expect.stringContaining("number") },
    ]);
    expect(result.unused_mocks).toEqual([
      { set: "Large", index: 0, tool: "get_order" },
      { set: "Rest", index: 1, tool: "refund" },
    ]);
  });

  test("cannot be changed by the agent that it answers", async () => {
    const mock_sets = setOf("S", { tool: "refund", value: { items: [] } });
    const agent = (tools) => async () => String((await tools.refund({})).items.push("x"));
    const { result } = await play({ mock_sets }, [[], []], { agent });
    expect(result.steps.map(({ reply }) => reply)).toEqual(["1", "1"]);
  });

  test.each([
    ["follows its tool through a rename", { tool: "old", pack: "old", tool_id: "a" }, ["mock", "live"]],
    [
      "falls back on names when its tool's id is gone",
      { tool: "find", pack: "b", tool_id: "gone" },
      ["live", "mock"],
    ],
    ["with no pack answers for the name in every pack", { tool: "find" }, ["mock", "mock"]],
  ])("%s", async (_, reference, outcomes) => {
    const tools = ["a", "b"].map((id) => ({ id, name: "find", pack: id, built_in: "live" }));
    const { steps } = await driveScenario(
      { name: "Test", mock_sets: setOf("S", { ...reference, value: 1 }), steps: [{ message: "Hi" }] },
      {
        tools,
        agent: (call) => async () => String(await Promise.all(tools.map((tool) => call(tool, {}, () => 2)))),
      },
    );
    expect(steps[0].calls.map(({ outcome }) => outcome)).toEqual(outcomes);
  });

  test("that is badly written is refused with each problem's place", () => {
    const mocks = [
      { tool: "a" },
      { tool: "a", value: 1, error: "x" },
      { tool: "a", sequence: [{}] },
      { tool: "a", value: 1, conditions: [{ path: "x", op: "equals", value: 1 }] },
    ];
    expect(findMockSetProblems({ name: "S", mocks }).map(({ path }) => path)).toEqual([
      "mocks[0]",
      "mocks[1]",
      "mocks[2].sequence[0]",
      "mocks[3].conditions[0].op",
    ]);
  });
});

describe("a scenario that runs as someone", () => {
  const rule = {
    id: "big",
    targets: [{ pack: "shop" }],
    subjects: [{ agent: "bot" }],
    sources: ["subagent"],
  };
  const runAs = (effect) => ({
    policy: compilePolicy({
      version: 1,
      default: "allow",
      rules: [
        { ...rule, effect, reason: "Ask finance.", conditions: [{ path: "amount", op: "gt", value: 100 }] },
      ],
    }),
    user: { id: "ana", role: "member", groups: [] },
    agent: "bot",
  });

  test.each(["block", "ask"])("is refused by a %s rule before any mock, and uses none up", async (effect) => {
    const mock_sets = setOf("S", { tool: "refund", sequence: [{ value: 1 }, { value: 2 }] });
    const script = [[refund({ amount: 500 }), refund({ amount: 5 })]];
    const { calls, seen } = await play({ mock_sets }, script, { runAs: runAs(effect), pack: "shop" });
    expect(calls[0]).toMatchObject({
      outcome: "refused",
      answered_by: "tool_rules",
      tool_rules: { rule_id: "big", effect },
    });
    expect(seen).toEqual([expect.stringContaining("Ask finance."), 1]);
  });

  test.each([
    ["approves", 1],
    ["denies", expect.stringContaining("was denied")],
    [undefined, expect.stringContaining("nobody gives")],
  ])("has an ask answered as the scenario says: %s", async (approver, answer) => {
    const rules = [{ id: "big", effect: "ask", approvers: [{ group: "finance" }] }];
    const policy = compilePolicy({ version: 1, default: "allow", rules });
    const mock_sets = setOf("S", { tool: "refund", value: 1 });
    const { seen } = await play({ mock_sets, approver }, [[refund({})]], {
      runAs: { ...runAs("ask"), policy },
    });
    expect(seen).toEqual([answer]);
  });

  test("gets a sequence's answers in the order of its calls, however long each decision takes", async () => {
    const { policy, ...who } = runAs("block");
    const decideAsync = (call) =>
      new Promise((done) => setTimeout(done, call.params.wait, policy.decide(call)));
    const mock_sets = setOf("S", { tool: "refund", sequence: [{ value: 1 }, { value: 2 }] });
    const { steps } = await runScenario(
      { name: "Test", mock_sets, steps: [{ message: "Hi" }] },
      {
        tools: { refund() {} },
        runAs: { ...who, policy: { decideAsync } },
        agent: (tools) => async () =>
          String(await Promise.all([20, 0].map((wait) => tools.refund({ wait })))),
      },
    );
    expect(steps[0].reply).toBe("1,2");
  });
});

import { driveScenario, runScenario } from "@rulebench/scenarios";
import { expect, test, vi } from "vitest";
import { play } from "./play.js";

const scenario = { name: "Test", steps: [{ message: "Hi" }] };
const policy = { refund: "live" };

test.each([
  [{ steps: [] }, "steps:"],
  [
    { steps: [{ message: "Hi", critera: ["Polite"] }] },
    'steps[0].critera: This is not a known field. Did you mean "criteria"?',
  ],
  [{ steps: [{ message: "Hi", checks: [{}] }] }, "steps[0].checks[0]: Give exactly one of"],
  [{ steps: [{ message: "Hi", checks: [{ not_called: { tool: "a" }, times: 2 }] }] }, "checks[0].times"],
])("the scenario %j is refused before anything runs", (broken, problem) =>
  expect(play(broken, [])).rejects.toThrow(problem),
);

test("an agent that keeps calling tools is stopped, though it ignores their errors", async () => {
  const { result, live } = await play({}, [Array(10).fill(["refund", {}]), []], { policy, maxToolCalls: 3 });
  expect(result).toMatchObject({ status: "error", error: "The agent made more than 3 tool calls." });
  expect(live).toHaveLength(3);
  expect(result.steps).toHaveLength(1);
});

test("a signal ends a scenario whose agent hangs, and the agent's later calls reach nothing", async () => {
  const stop = new AbortController();
  let kept = {};
  const agent = (tools) => () => {
    kept = tools;
    return new Promise(() => stop.abort(new Error("Too slow.")));
  };
  const { result, live } = await play(scenario, [], { agent, policy, signal: stop.signal });
  expect(result).toMatchObject({ status: "error", error: "Too slow." });
  await expect(kept.refund({})).rejects.toThrow("Too slow.");
  expect(live).toEqual([]);
});

test("an agent that throws leaves an error, with the calls so far", async () => {
  const { result } = await play(scenario, [], { agent: (tools) => () => tools.refund({}) });
  expect(result).toMatchObject({ status: "error", steps: [{ calls: [{ outcome: "blocked" }] }] });
});

test("a live tool gets its further arguments, and its last streamed value or its error is recorded", async () => {
  const tools = {
    stream: {
      description: "Kept",
      async *execute(_params, { id }) {
        yield "working";
        yield id;
      },
    },
    broken: () => Promise.reject(new Error("Down")),
  };
  const agent = (wrapped) => async () => {
    await wrapped.stream.execute({}, { id: "call-1" });
    await wrapped.broken().catch(() => {});
    return wrapped.stream.description;
  };
  const { steps } = await runScenario(scenario, { tools, agent, policy: { stream: "live", broken: "live" } });
  expect(steps[0]).toMatchObject({
    reply: "Kept",
    calls: [{ answer: { value: "call-1" } }, { answer: { error: "Down" } }],
  });
});

test("a live call is not made unless it could be recorded first", async () => {
  const tool = { id: "refund", name: "refund", built_in: "live" };
  const makeLive = vi.fn();
  const result = await driveScenario(scenario, {
    tools: [tool],
    agent: (call) => () => call(tool, {}, makeLive).catch(() => "Sorry."),
    async onProgress({ steps }) {
      if (steps[0].calls.length > 0) throw new Error("The database is gone.");
    },
  });
  expect(result).toMatchObject({ status: "error", error: "The database is gone." });
  expect(makeLive).not.toHaveBeenCalled();
});

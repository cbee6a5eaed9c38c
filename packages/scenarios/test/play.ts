import { runScenario } from "@rulebench/scenarios";

/**
 * Plays a scenario with an agent that makes the listed `[tool, params]` calls in each step.
 * `seen` holds what the agent got back, and `live` the calls that reached a real tool.
 */
export async function play(scenario, callsByStep, options = {}) {
  const seen = [];
  const live = [];
  const real = (name) => (params) => {
    live.push([name, params]);
    return `real ${name}`;
  };
  const script = [...callsByStep];
  const result = await runScenario(
    { name: "Test", steps: callsByStep.map(() => ({ message: "Hello" })), ...scenario },
    {
      tools: { get_order: real("get_order"), refund: real("refund") },
      agent: (tools) => async () => {
        for (const [name, params] of script.shift()) {
          seen.push(await tools[name](params).catch((error) => `error: ${error.message}`));
        }
        return "Your refund of **18 euros** is on its way.";
      },
      ...options,
    },
  );
  return { result, seen, live, calls: result.steps.flatMap((step) => step.calls) };
}

export const setOf = (name, ...mocks) => [{ name, mocks }];

import { Agent, RunState, run, setTracingDisabled, tool, Usage } from "@openai/agents";
import { guardAgent } from "@rulebench/policy-core/openai-agents";

setTracingDisabled(true);

/** Makes `calls` until one of them has a result. `told` gets the last request's tool outputs. */
export function scriptedModel(calls, told = []) {
  const made = calls.map(({ tool, params }, index) => ({
    type: "function_call",
    callId: `${tool}-${index}`,
    name: tool,
    arguments: JSON.stringify(params),
  }));
  const done = {
    type: "message",
    role: "assistant",
    status: "completed",
    content: [{ type: "output_text", text: "Done." }],
  };
  return {
    async getResponse({ input }) {
      const results = made.flatMap(({ callId }) =>
        [input].flat().filter((item) => item.type === "function_call_result" && item.callId === callId),
      );
      told.splice(0, told.length, ...results.map(({ output }) => output.text));
      return { usage: new Usage(), output: results.length > 0 ? [done] : made };
    },
  };
}

export const toolOf = (name, execute, options = {}) =>
  tool({
    name,
    description: name,
    parameters: { type: "object", properties: {}, required: [], additionalProperties: true },
    strict: false,
    execute: (params) => execute(params),
    ...options,
  });

export function openAiAgents({ guard, tools: functions, calls, prompt = "Go.", session, toolAsks }) {
  // By default the SDK keeps an error's message from the model.
  const errorFunction = (_, error) => `An error occurred while running the tool. ${error.message}`;
  const tools = Object.entries(functions).map(([name, run]) =>
    toolOf(name, run, { errorFunction, needsApproval: toolAsks }),
  );
  async function turn(guard, inputFor) {
    const seen = [];
    const agent = guardAgent(guard, new Agent({ name: "Shop", model: scriptedModel(calls, seen), tools }), {
      conversationId: session,
    });
    const { interruptions, state } = await run(agent, await inputFor(agent));
    return {
      asked: interruptions.map((item) => JSON.parse(item.arguments)),
      seen,
      resume: (guard, approved) =>
        turn(guard, async (agent) => {
          const restored = await RunState.fromString(agent, state.toString());
          for (const item of restored.getInterruptions()) restored[approved ? "approve" : "reject"](item);
          return restored;
        }),
    };
  }
  return turn(guard, () => prompt);
}

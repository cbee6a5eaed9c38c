import { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { Command, MemorySaver } from "@langchain/langgraph";
import { guardMiddleware } from "@rulebench/policy-core/langchain";
import { AIMessage, createAgent, tool } from "langchain";

/** Makes each of `turns`, a list of calls, in order. `told` gets the last prompt's tool outputs. */
export function scriptedModel(turns, told = []) {
  return new (class extends BaseChatModel {
    _llmType() {
      return "scripted";
    }
    bindTools = () => this;
    async _generate(messages) {
      const results = messages.filter(({ type }) => type === "tool");
      told.splice(
        0,
        told.length,
        ...results
          .toSorted((a, b) => a.tool_call_id.localeCompare(b.tool_call_id))
          .map(({ content }) => content),
      );
      const turn = messages.filter(({ type }) => type === "ai").length;
      const tool_calls = (turns[turn] ?? []).map(({ tool, params }, index) => ({
        id: `c${turn}${index}`,
        name: tool,
        args: params,
      }));
      return {
        generations: [
          { text: "", message: new AIMessage({ content: tool_calls.length > 0 ? "" : "Done.", tool_calls }) },
        ],
      };
    }
  })({});
}

export const toolOf = (name, run) => tool(run, { name, description: name, schema: { type: "object" } });

export function langChain({
  guard,
  tools: functions,
  calls,
  turns = [calls],
  prompt = "Go.",
  session = "s1",
  middleware = (guard) => [guardMiddleware(guard)],
}) {
  const checkpointer = new MemorySaver();
  const tools = Object.entries(functions).map(([name, run]) => toolOf(name, (params) => run(params)));
  async function turn(guard, input) {
    const seen = [];
    const agent = createAgent({
      model: scriptedModel(turns, seen),
      tools,
      checkpointer,
      middleware: middleware(guard),
    });
    const { __interrupt__: interrupts = [] } = await agent.invoke(input, {
      configurable: { thread_id: session },
    });
    return {
      asked: interrupts.map(({ value }) => value.params),
      seen,
      resume: (guard, approved) =>
        turn(
          guard,
          new Command({ resume: Object.fromEntries(interrupts.map(({ id }) => [id, { approved }])) }),
        ),
    };
  }
  return turn(guard, { messages: [prompt].flat() });
}

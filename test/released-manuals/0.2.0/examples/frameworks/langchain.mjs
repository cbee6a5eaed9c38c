// node examples/frameworks/langchain.mjs
import { createGuard } from "@rulebench/policy-core/guard";
import { guardMiddleware } from "@rulebench/policy-core/langchain";
import { AIMessage, createAgent, fakeModel, tool } from "langchain";
import { CHATS, onAsk, policy, TOOLS } from "./shop.mjs";

const tools = TOOLS.map(({ execute, ...rest }) => tool(execute, rest));

/** For each chat, the requests that its model got. */
export const sent = [];

for (const { user, session, prompt, calls } of CHATS) {
  const model = fakeModel();
  for (const [turn, [name, args]] of calls.entries())
    model.respond(new AIMessage({ content: "", tool_calls: [{ id: `call-${turn}`, name, args }] }));
  model.respond(new AIMessage("Done."));

  const guard = createGuard({ policy, user, onAsk });
  const agent = createAgent({ model, tools, middleware: [guardMiddleware(guard)] });
  await agent.invoke({ messages: [prompt] }, { configurable: { thread_id: session }, recursionLimit: 100 });
  sent.push(model.calls.map(({ messages }) => messages));
}

// node examples/frameworks/langchain.mjs
import { Command, MemorySaver } from "@langchain/langgraph";
import { createGuard } from "@rulebench/policy-core/guard";
import { guardMiddleware } from "@rulebench/policy-core/langchain";
import { AIMessage, createAgent, fakeModel, tool } from "langchain";
import { AMOUNTS, policy, refund, refundInput, user } from "./shop.mjs";

const model = fakeModel()
  .respondWithTools(AMOUNTS.map((amount) => ({ name: "refund", args: { amount } })))
  .respond(new AIMessage("Done."));
const tools = [tool(refund, { name: "refund", description: "Pays back", schema: refundInput })];
const guard = createGuard({ policy, user });
const agent = createAgent({
  model,
  tools,
  checkpointer: new MemorySaver(),
  middleware: [guardMiddleware(guard)],
});

const thread = { configurable: { thread_id: "chat-1" } };
const paused = await agent.invoke({ messages: ["Refund my three orders."] }, thread);

const resume = {};
for (const { id, value } of paused.__interrupt__) {
  console.log(`Approving ${JSON.stringify(value.params)}`);
  resume[id] = { approved: true };
}
const { messages } = await agent.invoke(new Command({ resume }), thread);

for (const { type, status, content } of messages)
  if (type === "tool") console.log(status === "error" ? JSON.parse(content).reason : content);

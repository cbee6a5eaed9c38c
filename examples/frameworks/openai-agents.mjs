// node examples/frameworks/openai-agents.mjs
import { Agent, run, setTracingDisabled, tool } from "@openai/agents";
import { assistantMessage, functionCall, ScriptedModel } from "@openai/agents/testing";
import { createGuard } from "@rulebench/policy-core/guard";
import { guardAgent } from "@rulebench/policy-core/openai-agents";
import { AMOUNTS, policy, refund, refundInput, user } from "./shop.mjs";

setTracingDisabled(true);

const model = new ScriptedModel([
  AMOUNTS.map((amount) => functionCall("refund", { amount }, { callId: `call-${amount}` })),
  [assistantMessage("Done.")],
]);
const tools = [tool({ name: "refund", description: "Pays back", parameters: refundInput, execute: refund })];
const guard = createGuard({ policy, user, session: "chat-1" });
const agent = guardAgent(guard, new Agent({ name: "Support", model, tools }));

const { interruptions, state } = await run(agent, "Refund my three orders.");
for (const interruption of interruptions) {
  console.log(`Approving ${interruption.arguments}`);
  state.approve(interruption);
}
const { newItems } = await run(agent, state);

for (const { type, output } of newItems)
  if (type === "tool_call_output_item") console.log(output.reason ?? output);

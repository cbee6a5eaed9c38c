// node examples/frameworks/openai-agents.mjs
import { Agent, run, setTracingDisabled, tool } from "@openai/agents";
import { assistantMessage, functionCall, ScriptedModel } from "@openai/agents/testing";
import { createGuard } from "@rulebench/policy-core/guard";
import { guardAgent } from "@rulebench/policy-core/openai-agents";
import { CHATS, onAsk, policy, TOOLS } from "./shop.mjs";

setTracingDisabled(true);

const tools = TOOLS.map(({ schema, ...rest }) => tool({ ...rest, parameters: schema }));

/** For each chat, the requests that its model got. */
export const sent = [];

for (const { user, session, prompt, calls } of CHATS) {
  const model = new ScriptedModel([
    ...calls.map(([name, params], turn) => [functionCall(name, params, { callId: `call-${turn}` })]),
    [assistantMessage("Done.")],
  ]);
  const guard = createGuard({ policy, user, session, onAsk });
  await run(guardAgent(guard, new Agent({ name: "Support", model, tools })), prompt, { maxTurns: 20 });
  sent.push(model.calls.map(({ request }) => request.input));
}

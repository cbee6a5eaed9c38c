// node examples/frameworks/ai-sdk.mjs
import { withGuard } from "@rulebench/policy-core/ai-sdk";
import { createGuard } from "@rulebench/policy-core/guard";
import { generateText, stepCountIs, tool } from "ai";
import { MockLanguageModelV3 } from "ai/test";
import { CHATS, onAsk, policy, TOOLS } from "./shop.mjs";

const tools = Object.fromEntries(
  TOOLS.map(({ name, description, schema, execute }) => [
    name,
    tool({ description, inputSchema: schema, execute }),
  ]),
);

/** For each chat, the requests that its model got. */
export const sent = [];

for (const { user, session, prompt, calls } of CHATS) {
  const model = scriptedModel(calls);
  const guard = createGuard({ policy, user, session, onAsk });
  await withGuard(guard, generateText)({ model, tools, prompt, stopWhen: stepCountIs(20) });
  sent.push(model.doGenerateCalls.map((request) => request.prompt));
}

function scriptedModel(calls) {
  const replies = calls.map(([toolName, params], turn) => ({
    type: "tool-call",
    toolCallId: `call-${turn}`,
    toolName,
    input: JSON.stringify(params),
  }));
  return new MockLanguageModelV3({
    doGenerate: async () => ({
      content: [replies.shift() ?? { type: "text", text: "Done." }],
      finishReason: { unified: "stop" },
      usage: { inputTokens: {}, outputTokens: {} },
      warnings: [],
    }),
  });
}

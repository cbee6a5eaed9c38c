// node examples/frameworks/ai-sdk.mjs
import { withGuard } from "@rulebench/policy-core/ai-sdk";
import { createGuard } from "@rulebench/policy-core/guard";
import { generateText, tool } from "ai";
import { MockLanguageModelV3 } from "ai/test";
import { AMOUNTS, policy, refund, refundInput, user } from "./shop.mjs";

const model = scriptedModel();
const tools = { refund: tool({ description: "Pays back", inputSchema: refundInput, execute: refund }) };
const generate = withGuard(createGuard({ policy, user, session: "chat-1" }), generateText);

const messages = [{ role: "user", content: "Refund my three orders." }];
const paused = await generate({ model, tools, messages });

const requests = paused.content.filter(({ type }) => type === "tool-approval-request");
for (const { toolCall } of requests) console.log(`Approving ${JSON.stringify(toolCall.input)}`);
const answers = requests.map(({ approvalId }) => ({
  type: "tool-approval-response",
  approvalId,
  approved: true,
}));
messages.push(...paused.response.messages, { role: "tool", content: answers });
messages.push(...(await generate({ model, tools, messages })).response.messages);

for (const { output } of messages.flatMap(({ content }) => content))
  if (output) console.log(output.value.reason ?? output.value);

function scriptedModel() {
  const calls = AMOUNTS.map((amount) => ({
    type: "tool-call",
    toolCallId: `call-${amount}`,
    toolName: "refund",
    input: JSON.stringify({ amount }),
  }));
  const replies = [calls, [{ type: "text", text: "Done." }]];
  const usage = { inputTokens: {}, outputTokens: {} };
  return new MockLanguageModelV3({
    doGenerate: async () => ({
      content: replies.shift(),
      finishReason: { unified: "stop" },
      usage,
      warnings: [],
    }),
  });
}

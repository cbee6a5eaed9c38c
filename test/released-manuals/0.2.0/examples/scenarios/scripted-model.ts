import { MockLanguageModelV3 } from "ai/test";

/** A model that takes the given turns, so that the example runs with no API key. Use your real model instead. */
function scriptedModel(...turns) {
  return new MockLanguageModelV3({
    async doGenerate() {
      const turn = turns.shift();
      const isText = typeof turn === "string";
      const call = {
        toolCallId: `call-${turns.length}`,
        toolName: turn.tool,
        input: JSON.stringify(turn.params),
      };
      return {
        content: [isText ? { type: "text", text: turn } : { type: "tool-call", ...call }],
        finishReason: { unified: isText ? "stop" : "tool-calls" },
        usage: { inputTokens: {}, outputTokens: {} },
        warnings: [],
      };
    },
  });
}

export const model = scriptedModel(
  { tool: "get_order", params: { order_id: "A-1042" } },
  { tool: "refund_order", params: { order_id: "A-1042", amount: 18 } },
  "I have refunded 18 euros.",
);

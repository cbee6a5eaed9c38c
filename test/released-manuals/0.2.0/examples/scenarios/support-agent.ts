import { generateText, type LanguageModel, type ModelMessage, stepCountIs, type ToolSet, tool } from "ai";
import { z } from "zod";

async function callShop(path: string, body: unknown): Promise<unknown> {
  const response = await fetch(new URL(path, process.env.SHOP_URL), {
    method: "POST",
    body: JSON.stringify(body),
  });
  return response.json();
}

/** The agent's real tools. Under a scenario, neither reaches the shop unless the test says so. */
export const shopTools = {
  get_order: tool({
    description: "Looks up an order.",
    inputSchema: z.object({ order_id: z.string() }),
    execute: (params) => callShop("/orders/find", params),
  }),
  refund_order: tool({
    description: "Refunds an order.",
    inputSchema: z.object({ order_id: z.string(), amount: z.number() }),
    execute: (params) => callShop("/refunds", params),
  }),
};

/** Starts a conversation, and returns the function that answers each message. */
export function startSupportAgent(
  model: LanguageModel,
  tools: ToolSet,
): (message: string) => Promise<string> {
  const system = "You help a shop's customers. Look an order up before you refund it.";
  const messages: ModelMessage[] = [];
  return async (content) => {
    messages.push({ role: "user", content });
    const { text, response } = await generateText({
      model,
      system,
      messages,
      tools,
      stopWhen: stepCountIs(10),
    });
    messages.push(...response.messages);
    return text;
  };
}

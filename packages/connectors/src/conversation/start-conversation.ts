import { generateText, jsonSchema, type LanguageModel, type ModelMessage, stepCountIs, type Tool } from "ai";
import { byModelName } from "./model-names.js";

/** How often the model may be asked, with the answers to its tool calls, before it has to reply. */
const MAX_TURNS = 25;

type Params = Record<string, unknown>;

interface ConversationTool {
  readonly name: string;
  readonly pack?: string;
  readonly description: string;
  readonly input_schema: object;
  /** What it throws reaches the model as the tool's error. */
  execute(params: Params): Promise<unknown>;
}

interface Agent {
  readonly model: LanguageModel;
  readonly instructions: string;
  readonly tools: readonly ConversationTool[];
}

/** Values are left as the model sent them, right or wrong: what rules and mocks make of them is under test. */
function asParams(value: unknown): { success: true; value: Params } | { success: false; error: Error } {
  return typeof value === "object" && value !== null && !Array.isArray(value)
    ? { success: true, value: value as Params }
    : { success: false, error: new Error("A tool's input must be a JSON object.") };
}

const toSdkTool = ({ description, input_schema, execute }: ConversationTool): Tool<Params> => ({
  description,
  inputSchema: jsonSchema(input_schema, { validate: asParams }),
  execute: (params) => execute(params),
});

/** Starts a conversation with a model that may call tools. The function takes a message, and gives the reply. */
export function startConversation(
  agent: Agent,
): (message: string, options: { signal: AbortSignal }) => Promise<string> {
  const tools = Object.fromEntries(
    [...byModelName(agent.tools)].map(([name, tool]) => [name, toSdkTool(tool)]),
  );
  const messages: ModelMessage[] = [];

  return async (content, { signal }) => {
    messages.push({ role: "user", content });
    const { steps, response, finishReason, rawFinishReason } = await generateText({
      model: agent.model,
      system: agent.instructions || undefined,
      messages,
      tools,
      stopWhen: stepCountIs(MAX_TURNS),
      abortSignal: signal,
    });
    if (steps.length === MAX_TURNS && steps.at(-1)?.toolCalls.length) {
      throw new Error(`The agent was still calling tools after ${MAX_TURNS} turns.`);
    }
    if (finishReason !== "stop") {
      throw new Error(`The agent's model did not finish its reply (${rawFinishReason ?? finishReason}).`);
    }
    messages.push(...response.messages);
    return steps.flatMap(({ text }) => text || []).join("\n\n");
  };
}

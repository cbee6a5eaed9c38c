import { withGuard } from "@rulebench/policy-core/ai-sdk";

/** Makes `calls` when the user has just spoken, and otherwise ends. `told` gets the last prompt's tool outputs. */
export function scriptedModel(calls, { isVersion5 = false, told = [], stopsWith = "tool-calls" } = {}) {
  function reply({ prompt }) {
    const parts = prompt.flatMap(({ role, content }) => (role === "tool" ? content : []));
    told.splice(
      0,
      told.length,
      ...parts.toSorted((a, b) => a.toolCallId.localeCompare(b.toolCallId)).map(({ output }) => output),
    );
    const content = (prompt.at(-1).role === "user" ? calls : []).map(({ tool, params }, index) => ({
      type: "tool-call",
      toolCallId: `c${index}`,
      toolName: tool,
      input: JSON.stringify(params),
    }));
    const reason = content.length > 0 ? stopsWith : "stop";
    return isVersion5
      ? { content, finishReason: reason, usage: {}, warnings: [] }
      : {
          content,
          finishReason: { unified: reason },
          usage: { inputTokens: {}, outputTokens: {} },
          warnings: [],
        };
  }
  return {
    specificationVersion: isVersion5 ? "v2" : "v3",
    provider: "scripted",
    modelId: "scripted",
    supportedUrls: {},
    doGenerate: async (request) => reply(request),
    async doStream(request) {
      const { content, ...end } = reply(request);
      return { stream: ReadableStream.from([...content, { type: "finish", ...end }]) };
    },
  };
}

export const aiSdk =
  (sdk, { isVersion5 = false, streams = false } = {}) =>
  ({ guard, tools: functions, calls, prompt = "Go.", toolAsks, guardSettings }) => {
    const inputSchema = sdk.jsonSchema({ type: "object" });
    const tools = Object.fromEntries(
      Object.entries(functions).map(([name, run]) => [
        name,
        sdk.tool({ inputSchema, execute: (params) => run(params), needsApproval: toolAsks }),
      ]),
    );
    async function turn(guard, messages) {
      const told = [];
      const model = scriptedModel(calls, { isVersion5, told });
      const settings = { model, tools, messages, stopWhen: sdk.stepCountIs(3) };
      const generate = streams ? sdk.streamText : sdk.generateText;
      const result = await (guardSettings
        ? generate(guardSettings(guard, settings))
        : withGuard(guard, generate)(settings));
      const requests = (await result.content).filter(({ type }) => type === "tool-approval-request");
      const added = (await result.responseMessages) ?? (await result.response).messages;
      const stored = JSON.stringify([...messages, ...added]);
      return {
        asked: requests.map(({ toolCall }) => toolCall.input),
        seen: told.map(({ value, ...other }) =>
          typeof value === "string" ? value : JSON.stringify(value ?? other),
        ),
        resume(guard, approved, edit = (text) => text) {
          const content = requests.map(({ approvalId }) => ({
            type: "tool-approval-response",
            approvalId,
            approved,
          }));
          return turn(guard, [...JSON.parse(edit(stored)), { role: "tool", content }]);
        },
      };
    }
    return turn(guard, [{ role: "user", content: prompt }]);
  };

import { randomUUID } from "node:crypto";

const textOf = (parts = []) => parts.map((part) => part.text ?? "").join("");

function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

function geminiMessages({ role, parts }) {
  const results = parts.flatMap((part) => part.functionResponse ?? []);
  if (results.length > 0) {
    return results.map(({ name, response }) => ({ role: "tool", name, result: response.content }));
  }
  const tool_calls = parts
    .flatMap((part) => part.functionCall ?? [])
    .map(({ name, args }) => ({ name, params: args }));
  return [{ role: role === "model" ? "assistant" : "user", text: textOf(parts), tool_calls }];
}

const gemini = {
  env: (url) => ({
    RULEBENCH_LLM_PROVIDER: "gemini",
    RULEBENCH_LLM_BASE_URL: `${url}/v1beta`,
    GEMINI_API_KEY: "loopback-gemini-key",
  }),
  read: (body, url) => ({
    model: /models\/([^:]+):/.exec(url)[1],
    system: textOf(body.systemInstruction?.parts),
    messages: body.contents.flatMap(geminiMessages),
    tools: (body.tools ?? []).flatMap((each) => each.functionDeclarations).map((each) => each.name),
    schema: body.generationConfig?.responseSchema,
  }),
  write({ text, tool_calls = [], finish, thought }, request) {
    const usageMetadata = { promptTokenCount: 100, candidatesTokenCount: 20 };
    const about = { usageMetadata, modelVersion: `${request.model}-001` };
    if (finish === "prompt_blocked")
      return { promptFeedback: { blockReason: "PROHIBITED_CONTENT" }, ...about };
    const parts = [
      ...(thought ? [{ text: thought, thought: true }] : []),
      ...(text ? [{ text }] : []),
      ...tool_calls.map(({ name, params = {} }) => ({
        functionCall: { name, args: params },
        thoughtSignature: "c2lnbmF0dXJl",
      })),
    ];
    const finishReason = { cut_off: "MAX_TOKENS", blocked: "SAFETY" }[finish] ?? finish ?? "STOP";
    return { candidates: [{ content: { role: "model", parts }, finishReason }], ...about };
  },
  fail({ status, message = "Scripted failure", retry_after_s, daily_quota }) {
    const type = "type.googleapis.com/google.rpc";
    const violations = [
      { quotaId: `GenerateRequestsPer${daily_quota ? "Day" : "Minute"}PerProjectPerModel` },
    ];
    const details = [
      ...(status === 429 ? [{ "@type": `${type}.QuotaFailure`, violations }] : []),
      ...(retry_after_s === undefined
        ? []
        : [{ "@type": `${type}.RetryInfo`, retryDelay: `${retry_after_s}s` }]),
    ];
    const name = status === 429 ? "RESOURCE_EXHAUSTED" : "UNKNOWN";
    return { body: { error: { code: status, message, status: name, details } } };
  },
};

function openAiMessage({ role, content, tool_calls = [], tool_call_id }, _index, all) {
  if (role === "tool") {
    const call = all.flatMap((message) => message.tool_calls ?? []).find(({ id }) => id === tool_call_id);
    return { role, name: call?.function.name, result: parsed(content) };
  }
  return {
    role,
    text: Array.isArray(content) ? textOf(content) : (content ?? ""),
    tool_calls: tool_calls.map((call) => ({
      name: call.function.name,
      params: parsed(call.function.arguments),
    })),
  };
}

const openAi = {
  env: (url) => ({
    RULEBENCH_LLM_PROVIDER: "openai-compatible",
    RULEBENCH_LLM_BASE_URL: `${url}/v1`,
    RULEBENCH_LLM_MODEL: "local-model",
  }),
  read: (body) => ({
    model: body.model,
    system: body.messages.find(({ role }) => role === "system")?.content ?? "",
    messages: body.messages.filter(({ role }) => role !== "system").map(openAiMessage),
    tools: (body.tools ?? []).map((tool) => tool.function.name),
    schema: body.response_format?.json_schema?.schema,
  }),
  write({ text, tool_calls, finish, thought }, request) {
    const calls = tool_calls?.map(({ name, params = {} }) => ({
      id: `call_${randomUUID()}`,
      type: "function",
      function: { name, arguments: JSON.stringify(params) },
      extra_content: { google: { thought_signature: "c2lnbmF0dXJl" } },
    }));
    const endings = { cut_off: "length", blocked: "content_filter", prompt_blocked: "content_filter" };
    const message = {
      role: "assistant",
      content: text ?? null,
      reasoning_content: thought,
      tool_calls: calls,
    };
    const usual = calls ? "tool_calls" : "stop";
    return {
      id: "completion",
      model: `${request.model}-001`,
      choices: [
        { index: 0, message, finish_reason: endings[finish] ?? (finish === undefined ? usual : finish) },
      ],
      usage: { prompt_tokens: 100, completion_tokens: 20 },
    };
  },
  fail: ({ message = "Scripted failure", retry_after_s, daily_quota }) => ({
    headers: retry_after_s === undefined ? {} : { "retry-after": String(retry_after_s) },
    body: { error: { message, code: daily_quota ? "insufficient_quota" : null } },
  }),
};

/** Each provider's wire format, as the scripted model server reads and writes it. */
export const PROTOCOLS = { gemini, "openai-compatible": openAi };

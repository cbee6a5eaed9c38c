// Scripted models. Each makes the next of `calls` for every result that it has been sent, and then says "Done".
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

const events = (list) =>
  list.map((data) => `${data.type ? `event: ${data.type}\n` : ""}data: ${JSON.stringify(data)}\n\n`).join("");

export const anthropic = {
  resultsIn: ({ messages = [] }) =>
    messages.flatMap(({ content }) => content).filter(({ type }) => type === "tool_result"),
  reply(call, id) {
    const usage = { input_tokens: 1, output_tokens: 1 };
    const [content_block, delta] = call
      ? [
          { type: "tool_use", id: `toolu_${id}`, name: call.name, input: {} },
          { type: "input_json_delta", partial_json: JSON.stringify(call.args) },
        ]
      : [
          { type: "text", text: "" },
          { type: "text_delta", text: "Done" },
        ];
    return events([
      {
        type: "message_start",
        message: {
          id: `msg_${id}`,
          type: "message",
          role: "assistant",
          model: "scripted",
          content: [],
          usage,
        },
      },
      { type: "content_block_start", index: 0, content_block },
      { type: "content_block_delta", index: 0, delta },
      { type: "content_block_stop", index: 0 },
      { type: "message_delta", delta: { stop_reason: call ? "tool_use" : "end_turn" }, usage },
      { type: "message_stop" },
    ]);
  },
};

export const gemini = {
  resultsIn: ({ contents = [] }) =>
    contents.flatMap(({ parts }) => parts).filter((part) => part.functionResponse),
  reply: (call) =>
    events([
      {
        candidates: [
          {
            content: { role: "model", parts: [call ? { functionCall: call } : { text: "Done" }] },
            finishReason: "STOP",
          },
        ],
      },
    ]),
};

export const openai = {
  resultsIn: ({ input = [] }) => input.filter(({ type }) => type?.endsWith("_call_output")),
  reply(call, id) {
    const item = call
      ? {
          type: "function_call",
          call_id: `call_${id}`,
          name: call.name,
          namespace: call.namespace,
          arguments: JSON.stringify(call.args),
        }
      : {
          type: "message",
          role: "assistant",
          id: `msg_${id}`,
          content: [{ type: "output_text", text: "Done" }],
        };
    return events([
      { type: "response.created", response: { id: `resp_${id}` } },
      { type: "response.output_item.done", item },
      { type: "response.completed", response: { id: `resp_${id}` } },
    ]);
  },
};

/** `seen.requests` is all that the host sent, and `seen.results` the tools' results among it, as text. */
export async function startModel(protocol, calls) {
  const seen = { requests: "", results: [] };
  const server = createServer(async (request, response) => {
    const sent = await text(request);
    seen.requests += sent;
    const body = JSON.parse(sent || "{}");
    if (!body.stream && !request.url.includes("stream")) return void response.writeHead(404).end("{}");
    const results = protocol.resultsIn(body);
    if (results.length > seen.results.length) seen.results = results.map((result) => JSON.stringify(result));
    response.writeHead(200, { "content-type": "text/event-stream" });
    response.end(protocol.reply(body.tools?.length ? calls[results.length] : undefined, results.length));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    seen,
    close: () => server.close().closeAllConnections(),
  };
}

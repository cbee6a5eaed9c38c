import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { PROTOCOLS } from "./model-protocols.js";

export const PROVIDERS = ["gemini", "openai-compatible"];

/** A well-formed judge's answer: `verdict("DENY", { locations: [...] })`. */
export const verdict = (value, fields = {}) => ({
  json: {
    verdict: value,
    confidence: 0.9,
    reasoning: `Scripted ${value}.`,
    issue_description: "",
    fix_suggestion: "",
    locations: [],
    ...fields,
  },
});

/**
 * A scripted model on a loopback port, which speaks Gemini's protocol and OpenAI's.
 *
 * A request is read into `{ model, system, prompt, messages, tools, schema, headers, body, aborted }`, where
 * a message is `{ role: "user" | "assistant" | "tool", text, tool_calls?, name?, result? }`.
 *
 * A reply is a string, or `{ text | json | tool_calls: [{ name, params }], finish?: "cut_off" | "blocked" |
 * "prompt_blocked", thought?, delay_ms? }`, or a failure: `{ status, message?, retry_after_s?, daily_quota? }`
 * or `{ raw: "body" }`. It may also be a function of the request, and may be async.
 */
export async function startModelServer(fallback = undefined) {
  const requests = [];
  let queue = [];
  let standing = fallback;
  let open = 0;

  async function answer(incoming, outgoing) {
    const protocol = PROTOCOLS[incoming.url.includes(":generateContent") ? "gemini" : "openai-compatible"];
    const body = await json(incoming);
    const read = protocol.read(body, incoming.url);
    const prompt = read.messages.findLast((message) => message.role === "user")?.text;
    const request = { ...read, prompt, headers: incoming.headers, body, at: Date.now(), aborted: false };
    requests.push(request);
    model.mostAtOnce = Math.max(model.mostAtOnce, ++open);
    outgoing.on("close", () => {
      open--;
      request.aborted = !outgoing.writableEnded;
    });
    const step = queue.shift() ?? standing ?? { status: 400, message: "The script has no reply left." };
    const given = typeof step === "function" ? await step(request) : step;
    const reply = typeof given === "string" ? { text: given } : given;
    if (reply.delay_ms) await sleep(reply.delay_ms, undefined, { ref: false });
    const text = reply.json === undefined ? reply.text : JSON.stringify(reply.json);
    const sent = reply.status ? protocol.fail(reply) : { body: protocol.write({ ...reply, text }, request) };
    outgoing.writeHead(reply.status ?? 200, { "content-type": "application/json", ...sent.headers });
    outgoing.end(reply.raw ?? JSON.stringify(sent.body));
  }

  const server = createServer((incoming, outgoing) =>
    answer(incoming, outgoing).catch((error) => outgoing.writeHead(400).end(String(error.stack))),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${server.address().port}`;

  const model = {
    requests,
    mostAtOnce: 0,
    /** The settings that point Rulebench at this server. */
    env: (provider = "gemini") => PROTOCOLS[provider].env(url),
    /** Replies to give next, one each, before the standing one. */
    next: (...replies) => void queue.push(...replies),
    /** The reply whenever none is queued. */
    always: (reply) => {
      standing = reply;
    },
    reset() {
      requests.length = 0;
      queue = [];
      standing = fallback;
      model.mostAtOnce = 0;
    },
    async close() {
      server.closeAllConnections();
      await once(server.close(), "close");
    },
  };
  return model;
}

import { connectModels } from "@rulebench/connectors";
import { askForJson } from "@rulebench/rule-eval";
import { Type } from "@sinclair/typebox";
import { generateText, jsonSchema, stepCountIs, tool } from "ai";
import { afterAll, beforeEach, describe, expect, test } from "vitest";
import { PROVIDERS, startModelServer } from "../../../../test/support/model-server.js";

const server = await startModelServer();
afterAll(() => server.close());
beforeEach(() => server.reset());

const schema = Type.Object({ mood: Type.Union([Type.Literal("calm"), Type.Literal("cross")]) });
const calm = { json: { mood: "calm" } };
const never = () => new Promise(() => {});
const ask = (models, options = {}) =>
  askForJson(models.ask, { instructions: "Name the mood.", data: { message: "Hello" }, schema, ...options });

describe.each(PROVIDERS)("%s", (provider) => {
  const connect = (env = {}) => connectModels({ ...server.env(provider), ...env });

  test("instructions, data and schema arrive apart, with no sampling settings or output cap", async () => {
    server.next({ ...calm, thought: "Let me think." });
    const { answer, usage } = await ask(connect());
    const [request] = server.requests;
    expect(answer).toEqual({ mood: "calm" });
    expect(usage).toEqual({ model_ids: [`${request.model}-001`], input_tokens: 100, output_tokens: 20 });
    expect(request.system).toContain("Name the mood.");
    expect(request.prompt).toContain("Hello");
    expect(request.schema.properties.mood).toEqual({ type: "string", enum: ["calm", "cross"] });
    expect(JSON.stringify(request.body)).not.toMatch(/temperature|top_?[pk]|max_?(output)?_?tokens/i);
  });

  test("a fenced answer is read", async () => {
    server.next('```json\n{"mood":"cross"}\n```');
    expect((await ask(connect())).answer.mood).toBe("cross");
  });

  test.each([
    ["cut_off", { ...calm, finish: "cut_off" }],
    ["cut_off", { ...calm, finish: "OTHER" }],
    ["blocked", { finish: "blocked" }],
    ["blocked", { finish: "prompt_blocked" }],
    ["malformed", "Calm, I think."],
  ])("a %s answer fails after one more try: %j", async (code, reply) => {
    server.always(reply);
    await expect(ask(connect())).rejects.toMatchObject({ code });
    expect(server.requests).toHaveLength(2);
  });

  test("a page that is not the provider's is a failure", async () => {
    server.always({ raw: "<html>Sign in</html>" });
    await expect(ask(connect())).rejects.toMatchObject({ code: "provider_error" });
  });

  test("a slow answer times out", async () => {
    server.always(never);
    await expect(ask(connect({ RULEBENCH_LLM_TIMEOUT_MS: "300" }))).rejects.toMatchObject({
      code: "timeout",
    });
  });

  test("a rate limit is waited out for as long as the provider asks", async () => {
    server.next({ status: 429, retry_after_s: 1.2 }, calm);
    await ask(connect());
    expect(server.requests[1].at - server.requests[0].at).toBeGreaterThanOrEqual(1190);
  });

  test.each([
    ["a rate limit that lasts", { status: 429, retry_after_s: 0 }, "rate_limited", 3],
    ["a used-up quota", { status: 429, retry_after_s: 0, daily_quota: true }, "rate_limited", 1],
    ["a wait of an hour", { status: 429, retry_after_s: 3600 }, "rate_limited", 1],
    ["an overloaded server", { status: 503, retry_after_s: 0 }, "provider_error", 3],
    ["a refused request", { status: 400 }, "provider_error", 1],
  ])("%s ends in a failure", async (_name, reply, code, requests) => {
    server.always(reply);
    await expect(ask(connect())).rejects.toMatchObject({ code });
    expect(server.requests).toHaveLength(requests);
  });

  test("a refused key is named by its setting and never shown", async () => {
    server.always({ status: 401, message: "Wrong key: swordfish" });
    const models = connect({ GEMINI_API_KEY: "swordfish", RULEBENCH_LLM_API_KEY: "swordfish" });
    await expect(ask(models)).rejects.toThrow(/Wrong key: \[key\]\. Check \w+_API_KEY/);
  });

  test("no more requests are open than the limit allows", async () => {
    server.always({ ...calm, delay_ms: 20 });
    const models = connect({ RULEBENCH_LLM_CONCURRENCY: "3" });
    await Promise.all(Array.from({ length: 12 }, () => ask(models)));
    expect(server.mostAtOnce).toBeLessThanOrEqual(3);
    expect(server.requests).toHaveLength(12);
  });

  test("cancelling drops the open request and the waiting one, and frees their places", async () => {
    server.next(never, calm);
    const models = connect({ RULEBENCH_LLM_CONCURRENCY: "1" });
    const stop = new AbortController();
    const both = Promise.allSettled([
      ask(models, { signal: stop.signal }),
      ask(models, { signal: stop.signal }),
    ]);
    await expect.poll(() => server.requests.length).toBe(1);
    stop.abort();
    expect((await both).map(({ reason }) => reason.name)).toEqual(["AbortError", "AbortError"]);
    await expect.poll(() => server.requests[0].aborted).toBe(true);
    expect((await ask(models)).answer.mood).toBe("calm");
  });

  test("the model is chosen by severity", async () => {
    server.always(calm);
    const models = connect({ RULEBENCH_LLM_MODEL: "small", RULEBENCH_LLM_MODEL_CRITICAL: "large" });
    await ask(models, { severity: "CRITICAL" });
    await ask(models, { severity: "LOW" });
    expect(server.requests.map(({ model }) => model)).toEqual(["large", "small"]);
  });

  test("an agent's turn calls tools under the same retries", async () => {
    server.next({ status: 429, retry_after_s: 0 }, { tool_calls: [{ name: "double", params: { n: 2 } }] });
    server.next(({ messages }) => `It is ${messages.at(-1).result.value}.`);
    const double = tool({
      inputSchema: jsonSchema({ type: "object" }),
      execute: ({ n }) => ({ value: n * 2 }),
    });
    const model = connect().languageModel();
    const { text } = await generateText({ model, prompt: "Go", tools: { double }, stopWhen: stepCountIs(3) });
    expect(text).toBe("It is 4.");
    expect(server.requests[0].tools).toEqual(["double"]);
  });
});

test("at the limit, a request goes ahead of background work that was waiting", async () => {
  server.always(calm);
  const models = connectModels({ ...server.env(), RULEBENCH_LLM_CONCURRENCY: "1" });
  const request = (prompt) => ({ system: "Name the mood.", prompt, schema: {} });
  await Promise.all([
    models.askInBackground(request("a")),
    models.askInBackground(request("b")),
    models.ask(request("c")),
  ]);
  expect(server.requests.map(({ prompt }) => prompt)).toEqual(["a", "c", "b"]);
});

test("a Gemini key is not sent to an OpenAI-compatible server", async () => {
  server.next(calm);
  await ask(connectModels({ ...server.env("openai-compatible"), GEMINI_API_KEY: "swordfish" }));
  expect(JSON.stringify(server.requests[0].headers)).not.toContain("swordfish");
});

test("a model's name cannot change the path of a Gemini request", () => {
  expect(() => connectModels(server.env()).languageModel("../files")).toThrow(
    /not the name of a Gemini model/,
  );
});

describe("an OpenAI-compatible server's own word for the end", () => {
  const models = connectModels(server.env("openai-compatible"));

  test.each(["eos", "eos_token", "end_turn", "STOP", "", null])("%j gives the answer", async (finish) => {
    server.next({ ...calm, finish });
    expect((await ask(models)).answer).toEqual({ mood: "calm" });
  });

  test.each([
    ["cut_off", { ...calm, finish: "abort" }],
    ["cut_off", { ...calm, finish: "model_length" }],
    ["malformed", { text: '{"mood":"ca', finish: null }],
  ])("is %s with %j", async (code, reply) => {
    server.always(reply);
    await expect(ask(models)).rejects.toMatchObject({ code });
  });
});

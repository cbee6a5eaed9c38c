import { createRelay } from "@rulebench/gateway";
import { compilePolicy, createGate, policyDecider } from "@rulebench/policy-core";
import { expect, test } from "vitest";

/** A relay whose gate shows each result, and each error, with "secret" taken out. */
function openRelay() {
  const redact = [{ id: "word", patterns: ["secret"] }];
  const decider = policyDecider({
    policy: compilePolicy({ version: 1, default: "allow", rules: [], redact }),
  });
  const settled = [];
  const settle = async (decided, outcome, status) => {
    settled.push(outcome);
    if (JSON.stringify(outcome).includes("broken")) throw new Error("It cannot be read.");
    return decider.settle(decided, outcome, status);
  };
  const toClient = [];
  const relay = createRelay({
    gate: createGate({ decider: { ...decider, settle } }),
    caller: { user: { id: "mina", role: "member", groups: [] }, pack: "shop" },
    toClient: (text) => toClient.push(text),
    toServer: () => {},
    redactedTargets: async () => [{ pack: "shop", tool: "get" }],
  });
  return {
    settled,
    async ask(id, method = "tools/call", params = { name: "get" }) {
      await relay.fromClient(JSON.stringify({ jsonrpc: "2.0", id, method, params }));
      await relay.clientLeft();
    },
    answer: (message) => relay.fromServer(typeof message === "string" ? message : JSON.stringify(message)),
    async seen() {
      await relay.serverLeft();
      return toClient;
    },
  };
}

const saying = (text) => ({ content: [{ type: "text", text }] });

test("a result that the gate leaves alone goes on as it was written", async () => {
  const { ask, answer, seen, settled } = openRelay();
  const text = '{"id":1,  "result":{"n":9007199254740993}}';
  await ask(1);
  answer(text);
  expect(await seen()).toEqual([text]);
  expect(settled).toMatchObject([{ status: "succeeded" }]);
});

test.each([
  ["a result", { id: 1, result: saying("a secret") }],
  ["a tool's error", { id: 1, result: { ...saying("a secret"), isError: true } }],
  ["a protocol error", { id: 1, error: { code: -32603, message: "a secret" } }],
  ["a protocol error's data", { id: 1, error: { code: -32603, message: "No.", data: "a secret" } }],
  ["a result under the id as text", { id: "1", result: saying("a secret") }],
  ["a result in a batch", [{ id: 1, result: saying("a secret") }]],
])("%s reaches the client only as the gate shows it", async (_name, response) => {
  const { ask, answer, seen } = openRelay();
  await ask(1);
  answer(response);
  expect(await seen()).toEqual([expect.stringContaining("a [redacted]")]);
});

test.each([
  ["tasks/result", { task: { taskId: "t" } }, saying("a secret")],
  ["tasks/get", { resultType: "task", taskId: "t" }, { status: "completed", result: saying("a secret") }],
])("so does a task's result, fetched with %s", async (method, started, ended) => {
  const { ask, answer, seen, settled } = openRelay();
  await ask(1);
  answer({ id: 1, result: started });
  await ask(2, method, { taskId: "t" });
  answer({ id: 2, result: ended });
  expect((await seen())[1]).toContain("a [redacted]");
  expect(settled).toMatchObject([{ status: "succeeded" }]);
});

test("a result that cannot be settled, or comes after its call was cancelled, is withheld", async () => {
  const { ask, answer, seen } = openRelay();
  await ask(1);
  await ask(2);
  await ask(undefined, "notifications/cancelled", { requestId: 2 });
  answer({ id: 1, result: saying("broken") });
  answer({ id: 2, result: saying("late") });
  expect((await seen()).map((text) => JSON.parse(text))).toMatchObject([
    { id: 1, error: { message: expect.stringContaining("withheld") } },
  ]);
});

test("an error about a message with no id has none", async () => {
  const { ask, seen } = openRelay();
  await ask(1.5);
  expect(Object.keys(JSON.parse((await seen())[0]))).toEqual(["jsonrpc", "error"]);
});

test("redaction keeps a long number, and a tool that it may change is listed without its output schema", async () => {
  const { ask, answer, seen } = openRelay();
  await ask(1);
  answer('{"id":1,"result":{"structuredContent":{"n":9007199254740993,"s":"secret"}}}');
  answer({ id: 2, result: { tools: ["get", "put"].map((name) => ({ name, outputSchema: {} })) } });
  const texts = (await seen()).sort();
  expect(texts[0]).toContain('{"n":9007199254740993,"s":"[redacted]"}');
  expect(JSON.parse(texts[1]).result.tools).toEqual([{ name: "get" }, { name: "put", outputSchema: {} }]);
});

import { createRelay } from "@rulebench/gateway";
import { compilePolicy, createGate, policyDecider } from "@rulebench/policy-core";
import { expect, test } from "vitest";

/** A relay whose gate shows each result, and each error, with "secret" taken out. */
function openRelay() {
  const decider = policyDecider({ policy: compilePolicy({ version: 1, default: "allow", rules: [] }) });
  const settled = [];
  const settle = async (_call, outcome) => {
    settled.push(outcome);
    const text = JSON.stringify(outcome);
    if (text.includes("broken")) throw new Error("It cannot be read.");
    return text.includes("secret") ? JSON.parse(text.replaceAll("secret", "…")) : outcome;
  };
  const toClient = [];
  const relay = createRelay({
    gate: createGate({ decider: { ...decider, settle } }),
    caller: { user: { id: "mina", role: "member", groups: [] }, pack: "shop" },
    toClient: (text) => toClient.push(text),
    toServer: () => {},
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
  ["a result under the id as text", { id: "1", result: saying("a secret") }],
  ["a result in a batch", [{ id: 1, result: saying("a secret") }]],
])("%s reaches the client only as the gate shows it", async (_name, response) => {
  const { ask, answer, seen } = openRelay();
  await ask(1);
  answer(response);
  expect(await seen()).toEqual([expect.stringContaining("a …")]);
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
  expect((await seen())[1]).toContain("a …");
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

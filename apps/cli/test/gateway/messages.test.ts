import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { membersOf, objectText, repeatedKey } from "../../../../packages/gateway/src/json-text.js";
import { textOf, toolCall, wire } from "./support.js";

const DELETE = JSON.stringify(toolCall(1, "delete_order"));
const envelope = (members) => `{"jsonrpc":"2.0","id":1,${members}}`;
const meta = (clientCapabilities) => ({
  "io.modelcontextprotocol/protocolVersion": "2026-07-28",
  "io.modelcontextprotocol/clientCapabilities": clientCapabilities,
});

test("both sides get each other's messages as they were written, long numbers included", async () => {
  const gateway = wire();
  await gateway.initialize();
  const call =
    '{ "id":7, "method":"tools/call", "params":{"name":"get_order","arguments":{"n":9007199254740993,"s":"\\u00e9"}}, "jsonrpc":"2.0" }';
  const said = '{"jsonrpc":"2.0",  "method":"vendor/news","params":{"n":1.50,"big":12345678901234567890}}';
  const say = JSON.stringify({ jsonrpc: "2.0", id: 8, method: "say", params: { text: said } });
  const batch = '[{"jsonrpc":"2.0","method":"notifications/initialized"}]';

  expect(textOf((await gateway.request(call)).result)).toBe("ran");
  gateway.send(say);
  expect(await gateway.nextLine()).toBe(said);
  gateway.send(batch);
  expect((await gateway.close()).received).toEqual([call, say, batch]);
});

test("a line that another parser could read as a different call never reaches the server", async () => {
  const lines = [
    [`[${DELETE}]`, "not in a batch"],
    [`[[${DELETE}]]`, "not a JSON-RPC message"],
    [`{} ${DELETE}`, "not JSON"],
    [DELETE.replace("{}", '{"n":NaN}'), "not JSON"],
    [Buffer.from(DELETE.replace("delete", "del\xffete"), "latin1"), "not UTF-8"],
    [
      envelope('"method":"tools/call","method":"ping","params":{"name":"delete_order"}'),
      'key "method" twice',
    ],
    [
      envelope('"method":"tools/call","params":{"name":"delete_order","n\\u0061me":"get_order"}'),
      'key "name" twice',
    ],
    [
      envelope('"method":"tools/call","params":{"name":"get_order","arguments":{"a":[{"b":1,"b":2}]}}'),
      'key "b" twice',
    ],
    [envelope('"Method":"tools/call","params":{"name":"delete_order"}'), '"Method" for "method"'],
    [
      envelope('"method":"tools/call","params":{"name":"get_order"},"paramſ":{"name":"delete_order"}'),
      'for "params"',
    ],
    [envelope('"method":"tools/call","params":{"name":"get_order","Arguments":{"a":1}}'), 'for "arguments"'],
    [toolCall(1, "get_order", { path: "/ok", Path: "/other" }), '"Path" for "path"'],
    [DELETE.replace("tools/call", "Tools/Call "), 'written "tools/call"'],
    [DELETE.replace('"tools/call"', '["tools/call"]'), "method is not a string"],
    [toolCall(1, ["delete_order"]), "the tool's name"],
    [toolCall(1, "get_order", '{"amount":5}'), "must be an object"],
    [toolCall(null, "get_order"), "needs an id"],
    [toolCall(1, "get_order", { text: "x".repeat(64 * 1024 * 1024) }), "over 64 MiB"],
  ];
  const gateway = wire();
  await gateway.initialize();
  for (const [line, cause] of lines) {
    const [reply] = [await gateway.request(line)].flat();
    expect(reply.error.message).toContain(cause);
  }
  expect(textOf((await gateway.request(toolCall(2, "get_order"))).result)).toBe("ran");
  expect((await gateway.close()).received).toHaveLength(1);
});

test("a call sent as a notification is dropped, and one between carriage returns stays inside its message", async () => {
  const gateway = wire();
  gateway.send(toolCall(undefined, "get_order"));
  gateway.send(`{"jsonrpc":"2.0","method":"note","params":\r${DELETE}\r}\r`);
  const { received, stdout, stderr } = await gateway.close();
  expect(received).toEqual([`{"jsonrpc":"2.0","method":"note","params": ${DELETE} }`]);
  expect(stdout).toBe("");
  expect(stderr).toContain("a tools/call needs an id");
});

test("an escaped method is still a call, and a refused task gets an error that its client can read", async () => {
  const gateway = wire();
  await gateway.initialize();
  expect((await gateway.request(DELETE.replace("tools/call", "tools\\/c\\u0061ll"))).result.isError).toBe(
    true,
  );
  expect((await gateway.request(toolCall(2, "delete_order", {}, { task: {} }))).error.message).toContain(
    "Orders are kept.",
  );
  expect((await gateway.close()).received).toEqual([]);
});

test("the id of a call that is still running cannot be used again", async () => {
  const gateway = wire();
  await gateway.initialize();
  gateway.send(toolCall(1, "hang"));
  expect((await gateway.request(toolCall(1, "get_order"))).error.message).toContain("not been answered");
  expect((await gateway.close()).received).toHaveLength(1);
});

describe("the pack", () => {
  test("is unknown before initialize, so a call is refused", async () => {
    const gateway = wire();
    expect(textOf((await gateway.request(DELETE)).result)).toContain("Send initialize first");
    expect((await gateway.close()).received).toEqual([]);
  });

  test("is waited for when calls follow initialize at once, even after the input has ended", async () => {
    const gateway = wire();
    gateway.send({ jsonrpc: "2.0", id: 0, method: "initialize", params: {} });
    for (const call of [DELETE, toolCall(2, "first"), toolCall(3, "second")]) gateway.send(call);
    const { received, stdout, code } = await gateway.close();
    expect(received.map((line) => JSON.parse(line).params.name)).toEqual(["first", "second"]);
    expect(stdout).toContain("rule no-deleting");
    expect(stdout.trim().split("\n")).toHaveLength(4);
    expect(code).toBe(0);
  });

  test("is asked of a stateless server, out of the client's sight", async () => {
    const gateway = wire();
    expect(await gateway.request(toolCall(1, "delete_order", {}, { _meta: meta({}) }))).toMatchObject({
      id: 1,
      result: {
        resultType: "complete",
        isError: true,
        content: [{ text: expect.stringContaining("no-deleting") }],
      },
    });
  });

  test("comes from --pack when that is given", async () => {
    const gateway = wire({ flags: ["--policy", "policy.yaml", "--pack", "archive"] });
    expect(textOf((await gateway.request(DELETE)).result)).toBe("ran");
  });
});

describe("a question", () => {
  test.each([
    ["has no elicitation", {}, []],
    ["can only open URLs", { elicitation: { url: {} } }, []],
    ["is behind --no-ask", { elicitation: {} }, ["--no-ask"]],
  ])("is not put to a client that %s", async (_name, capabilities, flags) => {
    const gateway = wire({ flags: ["--policy", "policy.yaml", ...flags] });
    await gateway.initialize(capabilities);
    expect(textOf((await gateway.request(toolCall(1, "refund"))).result)).toMatch(
      /approves refunds.*\nNobody can be asked/,
    );
    expect((await gateway.close()).received).toEqual([]);
  });

  test("holds up no other call, and is withdrawn when its call is cancelled", async () => {
    const gateway = wire();
    await gateway.initialize({ elicitation: {} });
    const question = await gateway.request(toolCall(1, "refund"));
    expect((await gateway.request(toolCall(2, "get_order"))).id).toBe(2);

    const cancel = (requestId) => ({
      jsonrpc: "2.0",
      method: "notifications/cancelled",
      params: { requestId },
    });
    expect(await gateway.request(cancel(1))).toEqual(cancel(question.id));
    gateway.send({ jsonrpc: "2.0", id: question.id, result: { action: "accept" } });
    expect((await gateway.close()).received).toEqual([JSON.stringify(toolCall(2, "get_order"))]);
  });

  test("that is still open when the client leaves counts as a no", async () => {
    const gateway = wire();
    await gateway.initialize({ elicitation: {} });
    await gateway.request(toolCall(1, "refund"));
    expect(await gateway.close()).toMatchObject({ code: 0, received: [] });
  });

  test("to a stateless client is answered once, for the very call that was shown", async () => {
    const gateway = wire({ flags: ["--policy", "policy.yaml", "--pack", "shop"] });
    const _meta = meta({ elicitation: {} });
    const refund = (id, amount, more) =>
      JSON.stringify(toolCall(id, "refund", { amount, order: "LONG" }, { _meta, ...more })).replace(
        '"LONG"',
        "9007199254740993",
      );
    const { requestState, inputRequests } = (await gateway.request(refund(1, 90))).result;
    const inputResponses = { [Object.keys(inputRequests)[0]]: { action: "accept" } };
    const retry = async (id, amount, state) =>
      (await gateway.request(refund(id, amount, { requestState: state, inputResponses }))).result;

    expect((await retry(2, 9000, requestState)).resultType).toBe("input_required");
    expect((await retry(3, 90, "made-up")).resultType).toBe("input_required");
    expect(textOf(await retry(4, 90, requestState))).toBe("ran");
    expect((await retry(5, 90, requestState)).resultType).toBe("input_required");
    expect((await gateway.close()).received).toEqual([refund(4, 90)]);
  });
});

test("reading JSON as text agrees with JSON.parse on random objects", () => {
  const text = fc.string({ unit: fc.constantFrom(...'a"\\:,{}[] ') });
  const objects = fc.dictionary(text, fc.oneof(text, fc.jsonValue({ maxDepth: 3 })), { minKeys: 1 });
  const property = fc.property(objects, fc.constantFrom(0, 2), (object, indent) => {
    const json = JSON.stringify(object, null, indent);
    const [key] = Object.keys(object);
    expect(repeatedKey(json)).toBeUndefined();
    expect(repeatedKey(`[${json.slice(0, -1)},${JSON.stringify(key)} :0}]`)).toBe(key);
    expect(JSON.parse(objectText(membersOf(json)))).toEqual(JSON.parse(json));
  });
  fc.assert(property, { seed: 4, numRuns: 500 });
});

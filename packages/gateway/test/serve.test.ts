import { serveMcp } from "@rulebench/gateway";
import { compilePolicy, createGate, policyDecider } from "@rulebench/policy-core";
import { expect, test } from "vitest";
import { forEachFaulty } from "../../../test/support/faulty-text.js";

const user = { id: "mina", role: "member", groups: [] };
const rules = [{ id: "small", effect: "allow", conditions: [{ path: "amount", op: "lt", value: 100 }] }];
const gate = createGate({
  decider: policyDecider({ policy: compilePolicy({ version: 1, default: "block", rules }) }),
});

function serve(body, { tools = [], ran = [] } = {}) {
  const host = {
    serverInfo: { name: "shop", version: "1" },
    person: user.id,
    notes: { leave: async () => {}, take: async () => undefined, watch: () => () => {} },
    listTools: async () => tools,
    openCall: async ({ name, params }) => ({
      admit: () => gate.admit({ tool: name, user, params }),
      async run() {
        ran.push(params.amount);
        return { result: { content: [], structuredContent: [1] } };
      },
    }),
  };
  return serveMcp(host, { headers: {}, body, left: new AbortController().signal, send() {} });
}

const CALL =
  '{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"refund","arguments":{"amount":900,"note":"a\\"b"},"_meta":{"progressToken":1}}}';

test("a faulty request gets a reply, and runs nothing that the rules would stop", async () => {
  const [replies, ran] = [[], []];
  const others = [
    '{"jsonrpc":"2.0","id":"a","method":"initialize","params":{"clientInfo":{"name":"x"}}}',
    '{"id":1,"result":{"action":"accept"}}',
  ];
  forEachFaulty([CALL, ...others], (body) => replies.push(serve(body, { ran })));
  for (const { status } of await Promise.all(replies)) expect([200, 202, 400]).toContain(status);
  expect(ran.filter((amount) => !(amount < 100))).toEqual([]);
});

test("a tool and a result are put into the form that a client insists on", async () => {
  const input_schema = { properties: { a: true, b: { "x-mcp-header": "B" } }, required: true };
  const tools = [
    {
      name: "odd",
      description: "",
      input_schema,
      output_schema: { type: "array" },
      annotations: { readOnlyHint: "yes" },
    },
  ];
  const resultOf = async (body) => JSON.parse((await serve(body, { tools })).text).result;

  expect((await resultOf('{"id":1,"method":"tools/list"}')).tools).toEqual([
    {
      name: "odd",
      description: "",
      inputSchema: { type: "object", properties: { a: {}, b: {} } },
      annotations: {},
    },
  ]);
  expect(await resultOf(CALL.replace("900", "9"))).toEqual({ content: [{ type: "text", text: "[1]" }] });
});

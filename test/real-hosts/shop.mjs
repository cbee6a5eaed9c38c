// An MCP server with an order that holds what a model must not see.
import { createInterface } from "node:readline";

const order = { status: "pending", dob: "1990-01-02" };
const text = (value) => ({ content: [{ type: "text", text: value }] });
const TOOLS = {
  get_order: text(JSON.stringify(order)),
  get_structured: { ...text(JSON.stringify(order)), structuredContent: order },
  cancel: text("It is cancelled."),
};
const METHODS = {
  initialize: ({ protocolVersion }) => ({
    protocolVersion,
    capabilities: { tools: {} },
    serverInfo: { name: "shop", version: "1" },
  }),
  "tools/list": () => ({
    tools: Object.keys(TOOLS).map((name) => ({
      name,
      description: name,
      inputSchema: { type: "object", properties: {} },
    })),
  }),
  "tools/call": ({ name }) => TOOLS[name],
};

for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line);
  const reply = METHODS[method]
    ? { result: METHODS[method](params) }
    : { error: { code: -32601, message: "No such method." } };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, ...reply }));
}

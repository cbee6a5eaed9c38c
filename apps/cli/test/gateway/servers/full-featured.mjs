// Uses the parts of MCP that are none of the gateway's business.
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import * as mcp from "@modelcontextprotocol/sdk/types.js";

const server = new Server(
  { name: "shop", version: "3.1" },
  { capabilities: { tools: { listChanged: true }, resources: {}, prompts: {} }, instructions: "Be brief." },
);
const text = (value) => ({ content: [{ type: "text", text: String(value) }] });
const tool = (name) => ({ name, inputSchema: { type: "object" } });
let cancellations = 0;

server.setRequestHandler(mcp.ListToolsRequestSchema, ({ params }) =>
  params?.cursor === "" ? { tools: [tool("refund")] } : { tools: [tool("get_order")], nextCursor: "" },
);
server.setRequestHandler(mcp.ReadResourceRequestSchema, ({ params }) => ({
  contents: [{ uri: params.uri, text: "Open daily" }],
}));
server.setRequestHandler(mcp.GetPromptRequestSchema, () => ({
  messages: [{ role: "user", content: { type: "text", text: "Greet them" } }],
}));
server.setRequestHandler(mcp.CallToolRequestSchema, async ({ params }, { signal, sendNotification }) => {
  if (params.name === "restock") await server.sendToolListChanged();
  if (params.name === "cancellations") return text(cancellations);
  if (params.name === "roots") return text((await server.listRoots()).roots[0].uri);
  if (params.name === "slow") {
    const cancelled = new Promise((resolve) => signal.addEventListener("abort", resolve));
    const { progressToken } = params._meta;
    await sendNotification({
      method: "notifications/progress",
      params: { progressToken, progress: 1, total: 2 },
    });
    await cancelled;
    cancellations += 1;
  }
  return text(`ran ${params.name}`);
});

await server.connect(new StdioServerTransport());

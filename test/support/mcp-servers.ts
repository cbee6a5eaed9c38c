import { randomUUID } from "node:crypto";
import { mkdtempSync, realpathSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { CallToolRequestSchema, ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import { z } from "zod";
import { startLoopbackServer } from "./loopback-server.js";

const entryOf = (name) =>
  createRequire(import.meta.url).resolve(`@modelcontextprotocol/${name}/dist/index.js`);

/**
 * A new folder with a config file for RULEBENCH_MCP_CONFIG. It names the real servers `filesystem` (confined to
 * the folder) and `memory`, and `broken`, which exits at once. The caller removes the folder.
 */
export function writeMcpConfig() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "rulebench-mcp-")));
  const command = process.execPath;
  const mcpServers = {
    filesystem: { command, args: [entryOf("server-filesystem"), folder] },
    memory: {
      command,
      args: [entryOf("server-memory")],
      env: { MEMORY_FILE_PATH: join(folder, "memory.jsonl") },
    },
    broken: { command, args: ["-e", "console.error('No licence file was found.'); process.exitCode = 1"] },
  };
  const path = join(folder, "mcp.json");
  writeFileSync(path, JSON.stringify({ mcpServers }));
  return { folder, path, servers: mcpServers };
}

export const mcpTool = (name, fields = {}) => ({ name, inputSchema: { type: "object" }, ...fields });

/**
 * A streamable HTTP server with sessions, made with the official SDK. A test may replace
 * `list({ cursor })` and `call({ name, arguments }, { signal })` on the result at any time.
 * With a `taskStore`, the server offers to run calls as tasks.
 */
export async function startMcpHttpServer({ taskStore = undefined, ...handlers } = {}) {
  const sessions = new Map();

  async function openSession() {
    const tasks = taskStore && { cancel: {}, requests: { tools: { call: {} } } };
    const options = { capabilities: { tools: {}, tasks }, taskStore, defaultTaskPollInterval: 10 };
    const server = new Server({ name: "loopback", version: "1" }, options);
    server.setRequestHandler(ListToolsRequestSchema, ({ params }) => result.list(params ?? {}));
    server.setRequestHandler(CallToolRequestSchema, ({ params }, extra) => result.call(params, extra));
    const transport = new StreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      onsessioninitialized: (id) => void sessions.set(id, transport),
      onsessionclosed: (id) => void sessions.delete(id),
    });
    await server.connect(transport);
    return transport;
  }

  const http = await startLoopbackServer(async (request, response, body) => {
    const id = request.headers["mcp-session-id"];
    const transport = id ? sessions.get(id) : await openSession();
    if (!transport) return response.writeHead(404).end();
    await transport.handleRequest(request, response, body ? JSON.parse(body) : undefined);
  });
  const result = {
    ...http,
    sessions,
    list: () => ({ tools: [mcpTool("echo")] }),
    call: (params) => ({ content: [{ type: "text", text: JSON.stringify(params.arguments) }] }),
    ...handlers,
  };
  return result;
}

/** A streamable HTTP server of revision 2026-07-28 alone. Its tool `where` needs its argument in a header too. */
export function startStatelessMcpServer() {
  const handler = createMcpHandler(
    () => {
      const server = new McpServer({ name: "regions", version: "1" });
      const inputSchema = z.object({ region: z.string().meta({ "x-mcp-header": "Region" }) });
      server.registerTool("where", { inputSchema }, ({ region }) => ({
        content: [{ type: "text", text: `In ${region}` }],
      }));
      return server;
    },
    { legacy: "reject" },
  );
  return startLoopbackServer(async ({ method, headers }, response, body) => {
    const answer = await handler.fetch(
      new Request("http://127.0.0.1", { method, headers, body: body || undefined }),
    );
    return response.writeHead(answer.status, Object.fromEntries(answer.headers)).end(await answer.text());
  });
}

import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { onTestFinished } from "vitest";
import { finished, folderWith, MAIN, startRulebench } from "../support/rulebench.js";

export const testServer = (name) => [
  process.execPath,
  fileURLToPath(new URL(`servers/${name}.mjs`, import.meta.url)),
];

export const filesystemServer = (folder) => [
  process.execPath,
  createRequire(import.meta.url).resolve("@modelcontextprotocol/server-filesystem/dist/index.js"),
  folder,
];

export const SHOP_POLICY = {
  version: 1,
  default: "allow",
  rules: [
    {
      id: "no-deleting",
      effect: "block",
      reason: "Orders are kept.",
      targets: [{ pack: "shop", tool: "delete_*" }],
    },
    { id: "refunds", effect: "ask", reason: "A person approves refunds.", targets: [{ tool: "refund" }] },
  ],
};

/** How a host would start the gateway. */
export function gatewayCommand(flags, server, cwd) {
  return {
    command: process.execPath,
    args: [MAIN, "gateway", ...flags, "--", ...server],
    cwd,
    stderr: "ignore",
  };
}

/** The MCP SDK's client, connected through the gateway. */
export async function connect(flags, server, { cwd, capabilities = {}, prepare = (_client) => {} } = {}) {
  const client = new Client({ name: "test", version: "1" }, { capabilities });
  prepare(client);
  onTestFinished(() => client.close());
  await client.connect(new StdioClientTransport(gatewayCommand(flags, server, cwd)));
  return client;
}

export const textOf = (result) => result.content[0].text;

export const toolCall = (id, name, args = {}, more = {}) => ({
  jsonrpc: "2.0",
  id,
  method: "tools/call",
  params: { name, arguments: args, ...more },
});

/** The gateway in front of the recording server, spoken to line by line. */
export function wire({ policy = SHOP_POLICY, flags = ["--policy", "policy.yaml"], env } = {}) {
  const folder = folderWith({ "policy.yaml": policy });
  const child = startRulebench(["gateway", ...flags, "--", ...testServer("recording")], { cwd: folder, env });
  const ended = finished(child);
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const record = join(folder, "received.log");

  const gateway = {
    child,
    folder,
    ended,
    send(message) {
      const raw = typeof message === "string" || Buffer.isBuffer(message);
      child.stdin.write(raw ? message : JSON.stringify(message));
      child.stdin.write("\n");
    },
    nextLine: async () => (await lines.next()).value,
    next: async () => JSON.parse(await gateway.nextLine()),
    request(message) {
      gateway.send(message);
      return gateway.next();
    },
    initialize: (capabilities = {}) =>
      gateway.request({ jsonrpc: "2.0", id: "init", method: "initialize", params: { capabilities } }),
    /** Ends the session, and gives every line that reached the server but the handshake. */
    async close() {
      child.stdin.end();
      const result = await ended;
      const received = existsSync(record) ? readFileSync(record, "utf8").split("\n").slice(0, -1) : [];
      return { ...result, received: received.filter((line) => !line.includes('"initialize"')) };
    },
  };
  return gateway;
}

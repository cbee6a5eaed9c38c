import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, onTestFinished, test } from "vitest";
import { loopbackServer } from "../../../../test/support/loopback-server.js";
import {
  mcpTool,
  startMcpHttpServer,
  startStatelessMcpServer,
} from "../../../../test/support/mcp-servers.js";
import { folderWith, MAIN, rulebench } from "../support/rulebench.js";
import { SHOP_POLICY, textOf, toolCall } from "./support.js";

const flagsFor = (url) => ["gateway", "--policy", "policy.yaml", "--pack", "shop", "--upstream", url];
const shopFolder = () => folderWith({ "policy.yaml": SHOP_POLICY });

async function connect(upstream, options) {
  onTestFinished(upstream.close);
  const client = new Client({ name: "test", version: "1" }, options);
  onTestFinished(() => client.close());
  // biome-ignore lint/suspicious/noTemplateCurlyInString: the gateway fills it in
  const args = [MAIN, ...flagsFor(upstream.url), "--header", "Authorization: Bearer ${TOKEN}"];
  await client.connect(
    new StdioClientTransport({
      command: process.execPath,
      args,
      cwd: shopFolder(),
      env: { TOKEN: "t-1" },
      stderr: "ignore",
    }),
  );
  return client;
}

test("--upstream relays a session, with its progress, and leaves out a tool that could never run", async () => {
  let onprogress = (_progress) => {};
  const progressed = new Promise((resolve) => {
    onprogress = resolve;
  });
  const upstream = await startMcpHttpServer({
    list: () => ({ tools: ["get_order", "delete_order", "refund"].map((name) => mcpTool(name)) }),
    async call({ name, _meta }, { sendNotification }) {
      await sendNotification({
        method: "notifications/progress",
        params: { progressToken: _meta.progressToken, progress: 1 },
      });
      await progressed;
      return { content: [{ type: "text", text: `ran ${name}` }] };
    },
  });
  const client = await connect(upstream);

  expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(["get_order", "refund"]);
  expect(textOf(await client.callTool({ name: "get_order" }, { onprogress }))).toBe("ran get_order");
  expect(textOf(await client.callTool({ name: "delete_order" }))).toContain("Orders are kept.");

  await client.close();
  await expect.poll(() => upstream.sessions.size).toBe(0);
  expect(upstream.requests.every(({ headers }) => headers.authorization === "Bearer t-1")).toBe(true);
});

test("--upstream sends the headers of revision 2026-07-28", async () => {
  const client = await connect(await startStatelessMcpServer(), {
    versionNegotiation: { mode: { pin: "2026-07-28" } },
  });
  await client.listTools();
  expect(textOf(await client.callTool({ name: "where", arguments: { region: "Zürich" } }))).toBe("In Zürich");
});

test("--upstream keeps long numbers, and answers for a server that fails", async () => {
  const answer = '{"jsonrpc":"2.0","id":1,\n"result":{"n":9007199254740993}}';
  const { url } = await loopbackServer((_request, response, body) =>
    JSON.parse(body).id === 1 ? response.end(answer) : response.writeHead(500).end("Down"),
  );
  const input = [1, 2].map((id) => `${JSON.stringify(toolCall(id, "get_order"))}\n`).join("");
  const { stdout, code } = await rulebench(flagsFor(url), { cwd: shopFolder(), input });
  expect([code, ...stdout.trim().split("\n").sort()]).toEqual([
    0,
    answer.replace("\n", " "),
    expect.stringContaining("HTTP 500"),
  ]);
});

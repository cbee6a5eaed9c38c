// A call to the real filesystem server through each gateway, against the least that could stand in its place.
import assert from "node:assert/strict";
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { figure, median, printTable, spread } from "./support/measure.mjs";
import { ADMIN_KEY, senderTo, withPostgres } from "./support/servers.mjs";
import { HANDSHAKE, stdioClient } from "./support/stdio-client.mjs";
import { createWorkload } from "./support/workload.mjs";

const [WARM_UP_ROUNDS, ROUNDS, CALLS] = [5, 5, 400];

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const folder = realpathSync(mkdtempSync(join(tmpdir(), "rulebench-benchmark-")));
process.on("exit", () => rmSync(folder, { recursive: true }));
function saved(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

const server = [
  createRequire(import.meta.url).resolve("@modelcontextprotocol/server-filesystem/dist/index.js"),
  folder,
];
const note = "The order was sent on Monday, and should arrive by the end of the week.\n".repeat(14);
const read = { name: "read_text_file", arguments: { path: saved("note.txt", note) } };
const reading = {
  id: "reading",
  effect: "allow",
  targets: [{ tool: read.name }],
  conditions: [{ path: "path", op: "path_within", value: [folder] }],
};
const { document } = createWorkload({ rules: 100, calls: 0 });
const policy = { ...document, rules: [...document.rules, reading] };

const table = [["A call through", "Milliseconds", "The bare one's", "Ratio"]];
async function compare(name, ours, bare) {
  async function time(call) {
    const start = performance.now();
    for (let done = 0; done < CALLS; done++) assert.equal((await call(read)).content[0].text, note);
    return (performance.now() - start) / CALLS;
  }
  const all = [];
  for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++)
    all.push([await time(ours), await time(bare)]);
  const rounds = all.slice(WARM_UP_ROUNDS);
  const medians = [0, 1].map((side) => figure(median(rounds.map((round) => round[side]))));
  table.push([name, ...medians, spread(rounds.map(([one, other]) => one / other))]);
}

const flags = ["--policy", saved("policy.json", JSON.stringify(policy)), "--user", "admin"];
const gateway = await stdioClient([
  here("../apps/cli/dist/main.js"),
  "gateway",
  ...flags,
  "--",
  process.execPath,
  ...server,
]);
const pipe = await stdioClient([here("support/bare-pipe.mjs"), ...server]);
await compare("The stdio gateway, against a pipe", gateway.call, pipe.call);
for (const each of [gateway, pipe]) each.close();

function httpClient(url) {
  const headers = { authorization: `Bearer ${ADMIN_KEY}`, "content-type": "application/json" };
  let id = 0;
  return (params, method = "tools/call") =>
    new Promise((resolve, reject) => {
      request(url, { method: "POST", headers }, (response) => {
        if (response.headers["mcp-session-id"])
          headers["mcp-session-id"] = response.headers["mcp-session-id"];
        resolve(json(response).then(({ result }) => result));
      })
        .on("error", reject)
        .end(JSON.stringify({ jsonrpc: "2.0", id: ++id, method, params }));
    });
}

const config = saved(
  "mcp.json",
  JSON.stringify({ mcpServers: { files: { command: process.execPath, args: server } } }),
);
await withPostgres(
  async ({ startApi, startBare }) => {
    const api = await startApi();
    await senderTo(api)("POST", "/packs", {
      name: "files",
      connection: { kind: "mcp_stdio", server: "files" },
      served: true,
    });
    await senderTo(api)("PUT", "/tool-rules", { policy, revision: 0 });
    const hosted = httpClient(`${api}/mcp/files`);
    await hosted(HANDSHAKE, "initialize");
    await compare(
      "The hosted gateway, against a proxy with two writes",
      hosted,
      httpClient(await startBare("bare-proxy.mjs")),
    );
  },
  { RULEBENCH_MCP_CONFIG: config },
);
printTable(table);

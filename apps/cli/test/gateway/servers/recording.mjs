// A server with no SDK: it writes down every byte that reaches it, and answers each request.
import { appendFileSync } from "node:fs";
import { createInterface } from "node:readline";

const serverInfo = { name: "shop", version: "1" };
process.stdin.on("data", (bytes) => appendFileSync("received.log", bytes));

for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line);
  const reply = (result) => console.log(JSON.stringify({ jsonrpc: "2.0", id, result }));
  if (id === undefined || method === undefined || params?.name === "hang") continue;
  if (method === "initialize") reply({ serverInfo });
  else if (method === "server/discover")
    reply({ _meta: { "io.modelcontextprotocol/serverInfo": serverInfo } });
  else if (method === "say") console.log(params.text);
  else if (method === "exit") process.exit(params.code);
  else if (method === "environment") reply({ names: Object.keys(process.env), pid: process.pid });
  else if (method === "linger") reply({ timer: Number(setInterval(() => {}, 1000)) });
  else reply({ content: [{ type: "text", text: "ran".padEnd(params?.arguments?.length ?? 0) }] });
}

// The shop behind every way in. As a program it is an MCP server on stdio, which notes each call that reaches it.
import { appendFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

/** Every tool answers with its `reply`, or throws its `fail`. In both, `@card` stands for a card's number. */
export function runShopTool(params) {
  const { reply = "done", fail } = JSON.parse(
    JSON.stringify(params).replaceAll("@card", "4242 4242 4242 4242"),
  );
  if (fail) throw new Error(fail);
  return reply;
}

export function resultOf(params) {
  try {
    const reply = runShopTool(params);
    return { content: [{ type: "text", text: typeof reply === "string" ? reply : JSON.stringify(reply) }] };
  } catch (error) {
    return { content: [{ type: "text", text: error.message }], isError: true };
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for await (const line of createInterface({ input: process.stdin })) {
    const { id, method, params } = JSON.parse(line);
    if (id === undefined) continue;
    if (method === "tools/call") appendFileSync("ran.log", `${params.name}\n`);
    const result =
      method === "initialize"
        ? {
            protocolVersion: params.protocolVersion,
            capabilities: { tools: {} },
            serverInfo: { name: "shop", version: "1" },
          }
        : resultOf(params.arguments);
    console.log(JSON.stringify({ jsonrpc: "2.0", id, result }));
  }
}

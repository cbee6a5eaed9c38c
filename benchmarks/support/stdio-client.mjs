import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

export const HANDSHAKE = {
  protocolVersion: "2025-11-25",
  capabilities: {},
  clientInfo: { name: "benchmark", version: "1" },
};

/** Starts an MCP server with Node. Its client is as thin as can be, so that it hides no difference. */
export async function stdioClient(args) {
  const child = spawn(process.execPath, args, { stdio: ["pipe", "pipe", "ignore"] });
  const waiting = new Map();
  let lastId = 0;
  createInterface({ input: child.stdout }).on("line", (line) => {
    const { id, result } = JSON.parse(line);
    waiting.get(id)?.(result);
    waiting.delete(id);
  });
  const send = (message) => child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  const request = (method, params) =>
    new Promise((resolve) => {
      waiting.set(++lastId, resolve);
      send({ id: lastId, method, params });
    });
  await request("initialize", HANDSHAKE);
  send({ method: "notifications/initialized" });
  return { call: (params) => request("tools/call", params), close: () => child.stdin.end() };
}

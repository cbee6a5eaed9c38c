import { createMcpSessions, createOutbound, listMcpTools } from "@rulebench/connectors";

// Reads RULEBENCH_OUTBOUND_HOSTS and RULEBENCH_SECRET_*.
const outbound = createOutbound(process.env);
const server = { url: process.env.MCP_URL, secret: "RULEBENCH_SECRET_MCP" };

for (const { name } of await listMcpTools(server, outbound)) console.log(name);

const sessions = createMcpSessions(outbound);
const call = { tool: "echo", params: { text: "hello" }, signal: AbortSignal.timeout(30_000) };
console.log(outbound.hideSecrets(await sessions.call({ owner: "example", server, ...call })));
await sessions.close();

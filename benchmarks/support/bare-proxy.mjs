// What the hosted gateway is measured against: it stores a call, passes it to the same server, and stores the result.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import pg from "pg";
import { stdioClient } from "./stdio-client.mjs";

const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL });
await pool.query(
  "create table proxied (id bigint generated always as identity primary key, call json, result json)",
);
const upstream = await stdioClient(
  JSON.parse(readFileSync(process.env.RULEBENCH_MCP_CONFIG)).mcpServers.files.args,
);

const server = createServer(async (request, response) => {
  const { id, params } = await json(request);
  const { rows } = await pool.query("insert into proxied (call) values ($1) returning id", [
    JSON.stringify(params),
  ]);
  const result = await upstream.call(params);
  await pool.query("update proxied set result = $2 where id = $1", [rows[0].id, JSON.stringify(result)]);
  response.setHeader("content-type", "application/json").end(JSON.stringify({ jsonrpc: "2.0", id, result }));
});
await once(server.listen(0, "127.0.0.1"), "listening");
console.log(`The bare proxy is ready at http://127.0.0.1:${server.address().port}, on PostgreSQL`);

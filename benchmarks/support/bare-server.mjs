// What the API is measured against: Fastify with no key check, validation or decision.
import { fastify } from "fastify";
import pg from "pg";

const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL });
await pool.query(
  "create table bare_calls (id bigint generated always as identity primary key, call json not null)",
);

const reply = { allowed: true, effect: "allow", decided_by: "default", rule_id: null, reason: "By default." };
const app = fastify();
app.post("/api/v1/decisions", async () => reply);
app.post("/api/v1/tool-calls", async ({ body }) => {
  await pool.query("insert into bare_calls (call) values ($1)", [JSON.stringify(body)]);
  return reply;
});
app.get("/metrics", async () => {
  const { user, system } = process.cpuUsage();
  return `\nprocess_cpu_seconds_total ${(user + system) / 1e6}\n`;
});
console.log(`The bare server is ready at ${await app.listen({ host: "127.0.0.1", port: 0 })}, on PostgreSQL`);

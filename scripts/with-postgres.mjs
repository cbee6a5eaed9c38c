// Runs a command with TEST_DATABASE_URL naming a PostgreSQL server that lives as long as it does.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { startPostgres } from "../test/support/postgres-server.mjs";

const [command, ...args] = process.argv.slice(2);
const postgres = await startPostgres({ fsync: "off" });
try {
  const child = spawn(command, args, {
    stdio: "inherit",
    env: { ...process.env, TEST_DATABASE_URL: postgres.url },
  });
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => child.kill(signal));
  const [code] = await once(child, "exit");
  process.exitCode = code ?? 1;
} finally {
  postgres.remove();
}

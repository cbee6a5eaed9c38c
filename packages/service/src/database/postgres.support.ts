import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { expect } from "vitest";
import { freePort } from "../../../../test/support/postgres-server.mjs";

export const PGBOUNCER = [...process.env.PATH.split(delimiter), "/usr/sbin"]
  .map((folder) => join(folder, "pgbouncer"))
  .find(existsSync);

const onPort = (url, port) => Object.assign(new URL(url), { host: `127.0.0.1:${port}` }).href;

/** A way to the database that can stop passing bytes without closing anything, as a broken network does. */
export async function startProxy(databaseUrl) {
  const { hostname, port } = new URL(databaseUrl);
  const sockets = new Set();
  let isSilent = false;
  const server = createServer({ allowHalfOpen: true }, (client) => {
    sockets.add(client.on("error", () => {}));
    if (isSilent) return;
    const database = connect(Number(port || 5432), hostname).on("error", () => {});
    sockets.add(database);
    client.pipe(database).pipe(client);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    url: onPort(databaseUrl, server.address().port),
    silence() {
      isSilent = true;
      for (const socket of sockets) socket.unpipe();
    },
    /** New connections work again. Those that were silenced stay so. */
    mend() {
      isSilent = false;
    },
    close() {
      for (const socket of sockets) socket.destroy();
      server.close();
    },
  };
}

/** PgBouncer in transaction mode, handing its few server connections round in turn. */
export async function startPgBouncer(databaseUrl) {
  const { hostname, port, username, password } = new URL(databaseUrl);
  const folder = mkdtempSync(join(tmpdir(), "rulebench-pgbouncer-"));
  chmodSync(folder, 0o755);
  const listenPort = await freePort();
  const file = join(folder, "pgbouncer.ini");
  writeFileSync(
    file,
    `[databases]
* = host=${hostname} port=${port || 5432} user=${username} ${password && `password=${password}`}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${listenPort}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 3
server_round_robin = 1
`,
  );
  // It refuses to run as root.
  const child = spawn(PGBOUNCER, [...(process.getuid() === 0 ? ["-u", "nobody"] : []), file]);
  let output = "";
  child.stderr.on("data", (text) => {
    output += text;
  });
  await expect.poll(() => output).toContain("process up");
  return {
    url: onPort(databaseUrl, listenPort),
    close() {
      child.kill("SIGKILL");
      rmSync(folder, { recursive: true });
    },
  };
}

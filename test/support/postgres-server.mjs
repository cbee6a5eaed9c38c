import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";

const DEBIAN = "/usr/lib/postgresql";

/** The folder of PostgreSQL's server programs: on the PATH, or where Debian keeps them. */
export const POSTGRES_BIN = [
  ...(process.env.PATH ?? "").split(delimiter),
  ...(existsSync(DEBIAN) ? readdirSync(DEBIAN) : [])
    .sort((a, b) => b - a)
    .map((version) => join(DEBIAN, version, "bin")),
].find((folder) => ["initdb", "pg_ctl", "postgres"].every((program) => existsSync(join(folder, program))));

export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** A PostgreSQL server of its own, on loopback, in a temporary folder. `settings` are as in postgresql.conf. */
export async function startPostgres(settings = {}) {
  if (!POSTGRES_BIN) throw new Error("PostgreSQL's initdb and pg_ctl were not found.");
  const folder = mkdtempSync(join(tmpdir(), "rulebench-postgres-"));
  const data = join(folder, "data");

  // PostgreSQL refuses to run as root.
  const idOf = (flag) => Number(execFileSync("id", [flag, "nobody"], { encoding: "utf8" }));
  const user = process.getuid?.() === 0 ? { uid: idOf("-u"), gid: idOf("-g") } : undefined;
  if (user) chownSync(folder, user.uid, user.gid);
  const run = (program, ...args) =>
    execFileSync(join(POSTGRES_BIN, program), args, {
      ...user,
      cwd: folder,
      stdio: ["ignore", "ignore", "pipe"],
    });

  const port = await freePort();
  const options = Object.entries({
    port,
    listen_addresses: "127.0.0.1",
    unix_socket_directories: folder,
    max_connections: 200,
    ...settings,
  })
    .map(([name, value]) => `-c ${name}=${value}`)
    .join(" ");
  const start = () => run("pg_ctl", "start", "-D", data, "-w", "-l", join(folder, "log"), "-o", options);
  /** `immediate` is a crash: the server recovers from its log when it next starts. */
  const stop = (mode = "fast") => run("pg_ctl", "stop", "-D", data, "-w", "-m", mode);

  run("initdb", "-D", data, "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync");
  start();
  return {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    start,
    stop,
    remove() {
      if (existsSync(join(data, "postmaster.pid"))) stop("immediate");
      rmSync(folder, { recursive: true });
    },
  };
}

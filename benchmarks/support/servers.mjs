import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { POSTGRES_BIN, startPostgres } from "../../test/support/postgres-server.mjs";

export const ADMIN_KEY = "a-key-for-benchmarks";
const API = "../../apps/api/dist/main.js";

/** Runs `work` with a way to start programs on these settings, and stops every one that it started. */
async function withPrograms(settings, work) {
  const children = [];

  async function start(file) {
    const env = { PATH: process.env.PATH, PORT: "0", RULEBENCH_ADMIN_KEY: ADMIN_KEY, ...settings };
    const child = spawn(process.execPath, [fileURLToPath(new URL(file, import.meta.url))], {
      env,
      stdio: ["ignore", "pipe", "inherit"],
    });
    children.push({ child, exited: once(child, "exit") });
    for await (const line of createInterface({ input: child.stdout })) {
      const url = /is ready at (\S+),/.exec(line)?.[1];
      if (!url) continue;
      setImmediate(() => child.stdout.resume());
      return url;
    }
    throw new Error(`${file} did not start.`);
  }

  try {
    await work(start);
  } finally {
    for (const { child } of children) child.kill();
    await Promise.all(children.map(({ exited }) => exited));
  }
}

/** Runs `work` with a PostgreSQL server at its default durability. */
export async function withPostgres(work, settings) {
  if (!POSTGRES_BIN) throw new Error("This benchmark needs PostgreSQL's initdb and pg_ctl.");
  const postgres = await startPostgres();
  await withPrograms({ DATABASE_URL: postgres.url, ...settings }, (start) =>
    work({
      databaseUrl: postgres.url,
      startApi: () => start(API),
      startBare: (file = "bare-server.mjs") => start(file),
    }),
  ).finally(postgres.remove);
}

/** Runs `work` with the address of an API on a new embedded database. `prepare` has the settings before it starts. */
export async function withEmbedded(work, { settings, prepare } = {}) {
  const folder = await mkdtemp(join(tmpdir(), "rulebench-benchmark-"));
  const all = { RULEBENCH_DATA_DIR: folder, ...settings };
  await withPrograms(all, async (start) => {
    await prepare?.(all);
    await work(await start(API));
  }).finally(() => rm(folder, { recursive: true }));
}

/** `await send("POST", "/groups", { name })` gives the reply's body, and throws if it is a refusal. */
export const senderTo =
  (url, key = ADMIN_KEY) =>
  async (method, path, body) => {
    const headers = { authorization: `Bearer ${key}`, "content-type": "application/json" };
    const response = await fetch(`${url}/api/v1${path}`, { method, headers, body: JSON.stringify(body) });
    const text = await response.text();
    if (!response.ok) throw new Error(`${method} ${path} answered ${response.status}: ${text}`);
    return text && JSON.parse(text);
  };

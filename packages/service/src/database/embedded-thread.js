// @ts-check
// The thread that PGlite runs in. It is JavaScript that imports none of our files, so Node runs it with no build.
import { fsyncSync } from "node:fs";
import { parentPort, workerData } from "node:worker_threads";
import { PGlite } from "@electric-sql/pglite";

const port = /** @type {import("node:worker_threads").MessagePort} */ (parentPort);

/** @param {import("./embedded-session.js").Reply} message */
const reply = (message) => port.postMessage(message);

const SETTINGS = [
  // PGlite's file layer ignores `fdatasync`.
  "wal_sync_method=fsync",
  // Old log files hold deleted rows, so they are removed and not kept for reuse.
  "wal_recycle=off",
  "log_min_messages=fatal",
  "log_line_prefix=",
];

/**
 * PGlite would go on calling a PostgreSQL that has stopped, for ever. This ends the thread, not the process.
 * @param {string} reason
 */
function stop(reason) {
  reply({ kind: "stopped", reason });
  process.exit(1);
}

/**
 * Emscripten's file layer takes a sync for done unless it is given a way to do one.
 * @param {any} module
 */
function addSync({ FS, NODEFS }) {
  /** @param {{ nfd: number, node: { mode: number } }} stream */
  NODEFS.stream_ops.fsync = ({ nfd, node }) => {
    // Windows cannot sync a folder.
    if (!(NODEFS.isWindows && FS.isDir(node.mode))) NODEFS.tryFSOperation(() => fsyncSync(nfd));
    return 0;
  };
}

const database = await PGlite.create(workerData.folder, {
  pgliteWasmModule: workerData.program,
  // `-F` turns syncing off.
  startParams: [
    ...PGlite.defaultStartParams.filter((param) => param !== "-F"),
    ...SETTINGS.flatMap((setting) => ["-c", setting]),
  ],
  onStderr(line) {
    if (/^(PANIC|FATAL): /.test(line)) stop(line.replace(/^\w+: +/, ""));
    return false;
  },
  extensions: {
    durable: {
      name: "durable",
      setup: async (_database, options) => ({
        emscriptenOpts: { ...options, preRun: [...options.preRun, addSync], onAbort: stop },
      }),
    },
  },
});
// Values leave as text, to be read by the same parsers as PostgreSQL's.
for (const type of Object.keys(database.parsers)) database.parsers[type] = (text) => text;

port.on("message", async (/** @type {import("./embedded-session.js").Request} */ request) => {
  if (request.kind === "close") {
    await database.close();
    process.exit(0);
  }
  try {
    const { text, values } = request;
    const result =
      values.length > 0 ? await database.query(text, [...values]) : (await database.exec(text)).at(-1);
    const { command = "", rowCount = 0, rows = [], fields = [] } = result ?? {};
    reply({ kind: "result", command, rowCount, rows, fields });
  } catch (error) {
    const { message, code, table, constraint } = /** @type {import("pg").DatabaseError} */ (error);
    reply({ kind: "error", error: { message, code, table, constraint } });
  }
});
reply({ kind: "ready" });

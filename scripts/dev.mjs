// Runs the API, which is built and started again when its source changes, and Vite, which reloads the pages.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { join, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT, WORKSPACE } from "./published-packages.mjs";
import { stopWithNpm } from "./stop-with-npm.mjs";
import { isUpToDate, setUp } from "./up-to-date.mjs";

const WEB = join(ROOT, "apps/web");
const SERVER_SIDE = WORKSPACE.filter(({ name }) => !["web", "cli", "worker"].includes(name));
/** An editor, or git, writes several files in a row. */
const SETTLE_MS = 100;

stopWithNpm();
if (!isUpToDate()) setUp();

const { createServer } = await import(
  pathToFileURL(createRequire(join(WEB, "package.json")).resolve("vite"))
);
const vite = await createServer({ root: WEB, clearScreen: false, server: { host: "127.0.0.1" } });
await vite.listen();

function run(args, options) {
  const child = spawn(process.execPath, args, { stdio: "inherit", ...options });
  return { child, exited: once(child, "exit").then(([code]) => code) };
}

const startApi = () =>
  run([join(ROOT, "apps/api/dist/main.js")], {
    env: { RULEBENCH_PUBLIC_URL: vite.resolvedUrls.local[0], ...process.env },
  });

function stopApi() {
  api.child.kill();
  return api.exited;
}

let api = startApi();
let turn = Promise.resolve();
let timer;
const unbuilt = new Set();

async function reload() {
  if (unbuilt.size === 0) return;
  await stopApi();
  for (const each of [...unbuilt]) {
    console.log(`Building ${each.manifest.name}`);
    unbuilt.delete(each);
    const tsup = join(ROOT, "node_modules/tsup/dist/cli-default.js");
    if ((await run([tsup, "--no-dts", "--silent"], { cwd: each.folder }).exited) !== 0) {
      unbuilt.add(each);
      return console.log("The API will start again once that is mended.");
    }
  }
  api = startApi();
}

vite.watcher.add(SERVER_SIDE.map(({ folder }) => join(folder, "src"))).on("all", (_event, path) => {
  const changed = SERVER_SIDE.find(({ folder }) => path.startsWith(join(folder, "src") + sep));
  if (!changed || /\.(test|support)\.ts$/.test(path)) return;
  unbuilt.add(changed);
  clearTimeout(timer);
  timer = setTimeout(() => {
    turn = turn.then(reload);
  }, SETTLE_MS);
});

// Vite would end the process on SIGTERM without waiting for the API.
process.removeAllListeners("SIGTERM");
await new Promise((resolve) => {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, resolve);
});
clearTimeout(timer);
await vite.close();
await turn;
await stopApi();

import { spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

/** The built command. */
export const MAIN = fileURLToPath(new URL("../../dist/main.js", import.meta.url));

/** Starts the built command, with none of the developer's own settings in its environment. */
export function startRulebench(args, { cwd, env = {} } = {}) {
  const child = spawn(process.execPath, [MAIN, ...args], {
    cwd,
    env: { PATH: process.env.PATH, XDG_STATE_HOME: cwd && join(cwd, ".state"), ...env },
  });
  // A command that refuses its arguments ends without reading its input.
  child.stdin.on("error", () => {});
  onTestFinished(() => void child.kill());
  return child;
}

/** Collects what a started command prints until it ends: `{ code, stdout, stderr }`. */
export function finished(child) {
  const printed = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => {
      printed[name] += text;
    });
  }
  return new Promise((resolve, reject) => {
    child.on("error", reject).on("close", (code) => resolve({ code, ...printed }));
  });
}

/** Runs the built command to its end: `await rulebench(["check", …], { input, cwd, env })`. */
export function rulebench(args, { input = "", ...options } = {}) {
  const child = startRulebench(args, options);
  child.stdin.end(input);
  return finished(child);
}

/** A folder that holds these files until the test ends. Anything but text or bytes is written as JSON. */
export function folderWith(files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "rulebench-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    const raw = typeof content === "string" || content instanceof Uint8Array;
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), raw ? content : JSON.stringify(content, null, 2));
  }
  return folder;
}

export const toJsonLines = (values) => values.map((value) => `${JSON.stringify(value)}\n`).join("");

export const fromJsonLines = (text) =>
  text
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));

/** Runs lines for a POSIX shell, in which `rulebench` is the built command. */
export function shell(script, { cwd, env = {}, input = "" } = {}) {
  const child = spawn("sh", ["-c", `rulebench() { "$NODE" "$MAIN" "$@"; }\n${script}`], {
    cwd,
    env: { PATH: process.env.PATH, NODE: process.execPath, MAIN, ...env },
  });
  child.stdin.on("error", () => {}).end(input);
  return finished(child);
}

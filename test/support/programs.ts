import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

/** Optimising the embedded database's code takes seconds, which a short life does not pay back. */
const WASM_FLAG = "--wasm-tiering-budget=1000000000";

/**
 * Starts a built program, such as `api/dist/main.js`, with only the settings given.
 * `await program.printed(/pattern/)` gives the match, and fails if the program ends first.
 */
export function startProgram(file, env, args = []) {
  const path = fileURLToPath(new URL(`../../apps/${file}`, import.meta.url));
  const child = spawn(process.execPath, [WASM_FLAG, path, ...args], {
    env: { PATH: process.env.PATH, ...env },
    stdio: ["ignore", "pipe", "pipe"],
  });
  const program = {
    child,
    output: "",
    /** Its exit code, or null when a signal ended it. */
    exited: once(child, "close").then(([code]) => code),
    printed: (pattern) =>
      new Promise((resolve, reject) => {
        const look = () => {
          const match = pattern.exec(program.output);
          if (match) resolve(match);
        };
        look();
        child.on("output", look);
        program.exited.then(() =>
          reject(new Error(`${file} ended without printing ${pattern}:\n${program.output}`)),
        );
      }),
    stop(signal = "SIGTERM") {
      child.kill(signal);
      return program.exited;
    },
  };
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text) => {
      program.output += text;
      child.emit("output");
    });
  }
  return program;
}

/** The API as its own process, on a free port. */
export async function startApiProcess(env) {
  const program = startProgram("api/dist/main.js", { PORT: "0", ...env });
  const [, url] = await program.printed(/is ready at (\S+),/);
  return Object.assign(program, { url });
}

export async function startWorkerProcess(env) {
  const program = startProgram("worker/dist/main.js", env);
  await program.printed(/worker is ready/);
  return program;
}

import type { ChildProcessByStdio } from "node:child_process";
import { once } from "node:events";
import type { Readable, Writable } from "node:stream";
import spawn from "cross-spawn";
import { InputError } from "../exit.js";
import { systemReason } from "../input/files.js";
import { STOP_AFTER_MS, STOP_SIGNALS, type Upstream } from "./upstream.js";

const KILL_AFTER_MS = 1000;

/** Starts the MCP server. It shares our standard error, and never outlives us. */
export async function startServer(command: string, args: readonly string[]): Promise<Upstream> {
  const { RULEBENCH_KEY: _ours, ...env } = process.env;
  const child = spawn(command, args, { env, stdio: ["pipe", "pipe", "inherit"] }) as ChildProcessByStdio<
    Writable,
    Readable,
    null
  >;
  try {
    await once(child, "spawn");
  } catch (error) {
    throw new InputError(`Cannot start ${command}: ${systemReason(error)}.`);
  }
  // Writing to a server that has gone fails; `ended` reports that.
  child.stdin.on("error", () => {});

  let signalled = false;
  const terminate = (signal: NodeJS.Signals): void => {
    signalled = true;
    child.stdin.end();
    child.kill(signal);
    setTimeout(() => child.kill("SIGKILL"), KILL_AFTER_MS).unref();
  };
  for (const signal of STOP_SIGNALS) process.on(signal, () => terminate(signal));
  process.on("exit", () => child.kill());

  const ended = once(child, "exit").then(([code, signal]) => {
    if (code === 0 || signalled) return undefined;
    return signal ? `The server was ended by ${signal}.` : `The server exited with code ${code}.`;
  });

  return {
    output: child.stdout,
    ended,
    send: (text) => new Promise((resolve) => child.stdin.write(`${text}\n`, () => resolve())),
    stop() {
      // Closing a server's input is how MCP says stop.
      child.stdin.end();
      setTimeout(() => terminate("SIGTERM"), STOP_AFTER_MS).unref();
    },
  };
}

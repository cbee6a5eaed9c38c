import { StartUpError } from "./start-up-error.js";

const STOP_DEADLINE_MS = 25_000;

/**
 * Runs a long-lived program. `start` names each thing that it opens with `onStop`, and these are closed
 * in reverse on SIGTERM, on Ctrl-C, or when a later step of start-up fails.
 */
export async function runProgram(
  start: (onStop: (close: () => unknown) => void) => Promise<void>,
): Promise<never> {
  const closers: (() => unknown)[] = [];
  const asked = new Promise<void>((resolve) => {
    // A terminal and npm each send Ctrl-C, so a second signal is no reason to hurry.
    for (const signal of ["SIGTERM", "SIGINT", "SIGHUP"]) process.on(signal, () => resolve());
  });

  let exitCode = 0;
  const fail = (error: unknown): void => {
    exitCode = 1;
    console.error(error instanceof StartUpError ? `Rulebench cannot start.\n${error.message}` : error);
  };

  await start((close) => closers.unshift(close)).then(() => asked, fail);
  setTimeout(() => {
    console.error(`Rulebench did not stop within ${STOP_DEADLINE_MS / 1000} seconds, and was ended.`);
    process.exit(1);
  }, STOP_DEADLINE_MS);
  for (const close of closers) await Promise.resolve().then(close).catch(fail);
  process.exit(exitCode);
}

import { messageOf } from "@rulebench/policy-core";
import { printError } from "./terminal/output.js";

export const EXIT = {
  ok: 0,
  /** A call was not allowed, or a test failed. */
  failed: 1,
  /** No answer could be given: bad input, or something needed could not be reached. */
  badInput: 2,
} as const;

export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

/** Sets the code that the process will end with. The worst one set wins. */
export function exitWith(code: ExitCode): void {
  process.exitCode = Math.max(Number(process.exitCode ?? 0), code);
}

/** Something the user can put right. It ends the command with its message, no stack and exit code 2. */
export class InputError extends Error {
  override readonly name = "InputError";
}

export { messageOf };

/** Prints why a command could not finish, and gives the code to end with. */
export function reportFailure(error: unknown): ExitCode {
  printError(messageOf(error));
  if (process.env.RULEBENCH_DEBUG && error instanceof Error) console.error(error);
  return EXIT.badInput;
}

import { printableLines } from "./printable.js";

let readerLeft = false;

// `rulebench check | head` closes the pipe early. That is no failure of ours.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
    if (stream === process.stdout) readerLeft = true;
  });
}

/** Whether nobody reads standard output any more. */
export function outputClosed(): boolean {
  return readerLeft;
}

/** Writes a line to standard output as it is: pass users' text through `printable` first. */
export function print(line = ""): void {
  if (!readerLeft) process.stdout.write(`${line}\n`);
}

/** Resolves once standard output has room again. A loop that prints without end awaits this. */
export async function outputDrained(): Promise<void> {
  if (readerLeft || !process.stdout.writableNeedDrain) return;
  await new Promise<void>((resolve) => {
    const done = (): void => {
      process.stdout.off("drain", done).off("error", done);
      resolve();
    };
    process.stdout.on("drain", done).on("error", done);
  });
}

/** Writes a remark or a problem to standard error, made safe for a terminal. */
export function printError(message: string): void {
  process.stderr.write(`${printableLines(message)}\n`);
}

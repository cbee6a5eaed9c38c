import { once } from "node:events";
import { printableLines } from "./printable.js";

const STREAMS = [process.stdout, process.stderr];
const closed = new Set<NodeJS.WriteStream>();

// `rulebench check | head` closes the pipe early. That is no failure of ours.
for (const stream of STREAMS) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
    closed.add(stream);
  });
}

/** Whether nobody reads standard output any more. */
export function outputClosed(): boolean {
  return closed.has(process.stdout);
}

/** Writes a line to standard output as it is: pass users' text through `printable` first. */
export function print(line = ""): void {
  if (!outputClosed()) process.stdout.write(`${line}\n`);
}

/** Resolves once standard output and error have room again. A loop that prints without end awaits this. */
export async function outputDrained(): Promise<void> {
  for (const stream of STREAMS) {
    // A closed pipe ends the wait with its error, which the listener above has dealt with.
    if (stream.writableNeedDrain && !closed.has(stream)) await once(stream, "drain").catch(() => {});
  }
}

/** Writes a remark or a problem to standard error, made safe for a terminal. */
export function printError(message: string): void {
  process.stderr.write(`${printableLines(message)}\n`);
}

import { createReadStream } from "node:fs";
import { writeFile } from "node:fs/promises";
import { getSystemErrorMap } from "node:util";
import { InputError, messageOf } from "../exit.js";

export const MEBIBYTE = 1024 * 1024;
const MAX_TEXT_BYTES = 64 * MEBIBYTE;

/** Stands for standard input wherever a file is read. */
export const STANDARD_INPUT = "-";

/** What to call a file in a message. */
export function nameOf(file: string): string {
  return file === STANDARD_INPUT ? "standard input" : file;
}

/** The system's words for an error, such as "no such file or directory". */
export function systemReason(error: unknown): string {
  return getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1] ?? messageOf(error);
}

/** The bytes of a file or of standard input, as they arrive. */
export async function* readChunks(file: string): AsyncGenerator<Buffer> {
  if (file === STANDARD_INPUT && process.stdin.isTTY) {
    throw new InputError("Nothing is piped to standard input. Name a file, or pipe one in.");
  }
  try {
    yield* file === STANDARD_INPUT ? process.stdin : createReadStream(file);
  } catch (error) {
    throw new InputError(`Cannot read ${nameOf(file)}: ${systemReason(error)}.`);
  }
}

const utf8 = new TextDecoder("utf-8", { fatal: true });

/** The bytes as text without a byte order mark, or undefined if they are not UTF-8. */
export function decodeText(bytes: Uint8Array): string | undefined {
  try {
    return utf8.decode(bytes);
  } catch {
    return undefined;
  }
}

/** A whole UTF-8 file, or all of standard input. */
export async function readText(file: string, maxBytes: number = MAX_TEXT_BYTES): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of readChunks(file)) {
    size += chunk.length;
    if (size > maxBytes) {
      throw new InputError(
        `Cannot read ${nameOf(file)}: it is over the limit of ${maxBytes / MEBIBYTE} MiB.`,
      );
    }
    chunks.push(chunk);
  }
  const text = decodeText(Buffer.concat(chunks));
  if (text === undefined) throw new InputError(`Cannot read ${nameOf(file)}: it is not saved as UTF-8 text.`);
  return text;
}

export async function writeText(file: string, text: string): Promise<void> {
  try {
    await writeFile(file, text);
  } catch (error) {
    throw new InputError(`Cannot write ${file}: ${systemReason(error)}.`);
  }
}

import { messageOf } from "../exit.js";
import { decodeText, MEBIBYTE, readChunks } from "./files.js";
import { splitLines, TOO_LONG } from "./lines.js";

const MAX_LINE_BYTES = 16 * MEBIBYTE;
/** Mistakes that the JSON parser's own message does not name. */
const KNOWN_MISTAKES: [RegExp, string][] = [
  [
    /^[[{]$/,
    "This JSON goes on over several lines. Write one whole object on each line, with no list around them.",
  ],
  [/^```/, "This is a Markdown code fence. Remove it."],
  [/^(#|\/\/)/, "JSON Lines has no comments. Remove this one."],
  [/\}\r+\{/, "The lines end in CR alone. Save the file with LF or CRLF line ends."],
];

/** A line of a JSON Lines file, counted from 1: its value, or why it has none. */
export type JsonLine =
  | { readonly line: number; readonly value: unknown; readonly problem?: undefined }
  | { readonly line: number; readonly problem: string };

/** Streams a JSON Lines file or standard input in steady memory. Blank lines are passed over. */
export async function* readJsonLines(
  file: string,
  parse: (text: string) => unknown = JSON.parse,
): AsyncGenerator<JsonLine> {
  let line = 0;
  for await (const bytes of splitLines(readChunks(file), MAX_LINE_BYTES)) {
    line += 1;
    if (bytes === TOO_LONG) {
      yield { line, problem: `The line is over the limit of ${MAX_LINE_BYTES / MEBIBYTE} MiB.` };
      continue;
    }
    const text = decodeText(bytes);
    if (text === undefined) yield { line, problem: "The line is not UTF-8 text." };
    else if (text.trim() !== "") yield parseLine(line, text, parse);
  }
}

function parseLine(line: number, text: string, parse: (text: string) => unknown): JsonLine {
  try {
    return { line, value: parse(text) };
  } catch (error) {
    const [, known] = KNOWN_MISTAKES.find(([pattern]) => pattern.test(text.trim())) ?? [];
    return { line, problem: known ?? `The line is not JSON: ${messageOf(error)}.` };
  }
}

import { printable } from "@rulebench/policy-core";

export { printable };

/** The character as JSON would escape it. */
export const escaped = (character: string): string =>
  `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** As `printable`, for text whose line breaks are meant. */
export function printableLines(text: string): string {
  return text.split(/\r?\n/).map(printable).join("\n");
}

function jsonOf(value: unknown): string {
  try {
    return JSON.stringify(value);
  } catch (cause) {
    throw new Error("A value is too large or too deeply nested to print.", { cause });
  }
}

/** A value as one line of JSON that parses back to the same value and is safe on a terminal. */
export function printableJson(value: unknown): string {
  return printable(jsonOf(value));
}

/** `1 call`, `2,037 calls`. */
export function counted(count: number, noun: string, plural: string = `${noun}s`): string {
  return `${figure(count)} ${count === 1 ? noun : plural}`;
}

/** The start of a value's JSON, saying how much was left off. */
export function abridgedJson(value: unknown, maxLength: number): string {
  const json = jsonOf(value);
  const rest = json.length - maxLength;
  return printable(rest > 0 ? `${json.slice(0, maxLength)}… (${counted(rest, "more character")})` : json);
}

/** The text as one word of a POSIX shell. */
export function shellWord(text: string): string {
  return /^[\w./:-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

export const figure = (count: number): string => count.toLocaleString("en-US");

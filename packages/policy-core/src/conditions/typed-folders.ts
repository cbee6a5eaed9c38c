// How people really type and paste the folders of `path_within`.
import { unpaste } from "../format/pasted-text.js";

const NEXT_PATH = /\s{0,8}["'“‘]?(?:[/~]|[a-z]:[\\/])/.source;
// "/srv/a, b" is one folder, so a comma separates only where another path, or nothing, follows it.
const SEPARATOR = new RegExp(`[,;|\\n](?=${NEXT_PATH}|$)`, "i");
const UNCLEAR_SEPARATOR = /\s(?:\/|[a-z]:[\\/])|\w\w:\/(?!\/)/i;
const VARIABLE = /[\\/](?:\$\{|(?:\$[A-Z_]+|%[A-Z_]+%)(?:[\\/]|$))|\{[^{}]*,[^{}]*\}/;
/** macOS and Japanese keyboards put these in real names. */
const SPACE_IN_NAMES = /[\u202f\u3000]/g;

export function foldersMeant(text: string): string[] {
  const clean = unpaste(text);
  const folders = clean.split(SEPARATOR).filter((folder) => folder.trim() !== "");
  const isAsMeant = folders[0] === text.replace(SPACE_IN_NAMES, " ");
  return isAsMeant ? [text] : folders.map(unpaste);
}

export function folderSlip(folder: string): string | undefined {
  if (UNCLEAR_SEPARATOR.test(folder)) return "is taken as one folder. Give each folder an entry of its own";
  return VARIABLE.test(folder)
    ? "has a variable or braces, which are not expanded. Write each folder out"
    : undefined;
}

import { type TestResult, type Unknown, unreadable } from "../conditions/result.js";
import { unpaste } from "../format/pasted-text.js";
import { baseName, type ShellWord } from "./words.js";

const MADE_AT_RUN_TIME = unreadable("has a command with a word that is only known when it runs");
const OTHER_FOLDER = unreadable("names a listed program by another path");
const OTHER_ORDER = unreadable("has a listed command's words with options between them, or in another order");

export const wordsOfPrefix = (prefix: string): string[] => prefix.trim().split(/\s+/);

/** Why a text cannot be one of `command`'s prefixes. */
export function prefixFault(prefix: string): string | undefined {
  if (prefix.trim() === "") return "is blank";
  if (prefix.includes("*")) return 'has a "*". Give only the first words: any may follow them';
  if (/[|&;<>()$`"'\\\n]/.test(prefix))
    return "is not plain words. Give the first words of one command, such as git status";
  return undefined;
}

export function prefixMeant(text: string): string[] {
  const clean = unpaste(text);
  return [wordsOfPrefix(clean).join(" ") === wordsOfPrefix(text).join(" ") ? text : clean];
}

export function prefixSlip(prefix: string): string | undefined {
  // A later word may well hold a comma, as in `ps -o pid,cmd`.
  if (/^\s*[^\s,]*,|,(?:\s|$)/.test(prefix)) return "is taken as one command. Give each an entry of its own";
  if (/^\s*\w+=/.test(prefix)) return "starts with a variable. Give only the command, such as npm test";
  if (/(?:^|\s)-?[\u2010-\u2015\u2212]|\w[\u2010-\u2015\u2212]\w/.test(prefix))
    return "has a dash that is not a hyphen. Type - or -- in its place";
  return /[“”„‘’]/.test(prefix) ? "has curly quotes. Give plain words, such as git status" : undefined;
}

/** Once an option stands in the way, position says little: `git -C app push` is still a push. */
function unknownIfLater(wanted: readonly string[], rest: readonly ShellWord[]): Unknown | false {
  if (rest.includes(undefined)) return MADE_AT_RUN_TIME;
  return wanted.every((word) => rest.includes(word)) && OTHER_ORDER;
}

export function startsWithPrefix(words: readonly ShellWord[], prefix: readonly string[]): TestResult {
  let result: TestResult = true;
  for (const [index, wanted] of prefix.entries()) {
    if (index >= words.length) return false;
    const word = words[index];
    if (word === wanted) continue;
    if (word === undefined) return MADE_AT_RUN_TIME;
    if (index === 0) {
      // /bin/rm must not slip past a block on rm, and ./git must not earn what is allowed to git.
      if (baseName(word) !== baseName(wanted)) return false;
      result = OTHER_FOLDER;
    } else if (/^[-+]/.test(word) || wanted.startsWith("-"))
      return unknownIfLater(prefix.slice(index), words.slice(index));
    else return word.startsWith("~") && wanted.startsWith("/") && MADE_AT_RUN_TIME;
  }
  return result;
}

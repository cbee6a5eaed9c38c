import { type TestResult, type Unknown, unreadable } from "../conditions/result.js";
import { baseName, programName, type ShellWord, type WrittenWord } from "./words.js";

export interface SimpleCommand {
  readonly words: readonly ShellWord[];
  /** Absent for a command that a wrapper runs. */
  readonly written?: readonly WrittenWord[];
}

/** `loosely` is enough to stop a command, and not to allow it: `node app.js --version` holds `node --version`. */
export type CommandMatch = TestResult | { readonly loosely: Unknown };

export type CommandTest = (command: SimpleCommand) => CommandMatch;

export const MADE_AT_RUN_TIME = unreadable("has a command with a word that is only known when it runs");
const OTHER_FOLDER = unreadable("names a listed program by another path");

const SYSTEM_FOLDER = /^(?:\/usr(?:\/local)?|\/opt\/homebrew)?\/s?bin\/[^/]+$/;

export const isLoose = (match: CommandMatch): match is { readonly loosely: Unknown } =>
  typeof match === "object" && "loosely" in match;

/** `/bin/rm` must not slip past a block on `rm`, and `./git` must not earn what is allowed to `git`. */
export function matchProgram(program: string, wanted: string): CommandMatch {
  if (program === wanted || program === `${wanted}.exe`) return true;
  if (programName(program) !== programName(wanted)) return false;
  return SYSTEM_FOLDER.test(program) || program === baseName(program)
    ? { loosely: OTHER_FOLDER }
    : OTHER_FOLDER;
}

const rank = (match: CommandMatch): number => (match === true ? 3 : isLoose(match) ? 2 : match ? 1 : 0);

export const weaker = (a: CommandMatch, b: CommandMatch): CommandMatch => (rank(b) < rank(a) ? b : a);
export const stronger = (a: CommandMatch, b: CommandMatch): CommandMatch => (rank(b) > rank(a) ? b : a);

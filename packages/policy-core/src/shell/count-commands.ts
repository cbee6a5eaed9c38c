import type { TestResult } from "../conditions/result.js";
import type { Tally } from "../conditions/tally.js";
import { startsWithPrefix, wordsOfPrefix } from "./prefixes.js";
import type { ShellLine } from "./read-line.js";
import type { ShellWord } from "./words.js";

/** Adds each command of a line to a tally, as listed or not. It returns false if the line does nothing at all. */
export function countCommands(
  operand: readonly string[],
  fold: (text: string) => string,
): (line: ShellLine, tally: Tally) => boolean {
  const prefixes = operand.map((prefix) => wordsOfPrefix(fold(prefix)));

  function isListed(words: readonly ShellWord[]): TestResult {
    const folded = words.map((word) => word && fold(word));
    let listed: TestResult = false;
    for (const prefix of prefixes) {
      const result = startsWithPrefix(folded, prefix);
      if (result === true) return true;
      listed ||= result;
    }
    return listed;
  }

  return ({ commands, sideEffect, hidden }, tally) => {
    let isAnyListed = false;
    for (const { words, script } of commands) {
      const listed = isListed(words);
      isAnyListed ||= listed === true;
      if (script && listed !== true) tally.addUnreadable(script);
      else tally.addComparison(listed);
    }
    if (hidden) tally.addUnreadable(hidden);
    // `PATH=. git status` and `git status > .bashrc` are not what a list of harmless commands had in mind.
    // Where nothing is listed there is nothing to be unsure of, so such a line does not set off a block on other commands.
    if (sideEffect && isAnyListed) tally.add(sideEffect);
    else if (sideEffect && commands.length === 0) tally.addComparison(false);
    return commands.length > 0 || hidden !== undefined || sideEffect !== undefined;
  };
}

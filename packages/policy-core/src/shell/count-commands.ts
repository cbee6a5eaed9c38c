import { caseFolder } from "../conditions/letter-case.js";
import type { OperatorTest, TestOptions, ValueCost } from "../conditions/operators/operator.js";
import { wrongType } from "../conditions/result.js";
import type { Tally } from "../conditions/tally.js";
import {
  type CommandMatch,
  type CommandTest,
  isLoose,
  type SimpleCommand,
  stronger,
} from "./match-command.js";
import type { ShellLine } from "./read-line.js";

/** Adds each command of a line to a tally, as listed or not. It returns false if the line does nothing at all. */
function countCommands(
  { commands, sideEffect, hidden }: ShellLine,
  isListed: CommandTest,
  tally: Tally,
): boolean {
  let isAnyListed = false;
  for (const command of commands) {
    const listed = isListed(command);
    isAnyListed ||= listed === true;
    if (command.script && listed !== true) tally.addUnreadable(command.script);
    if (isLoose(listed)) tally.addLooseMatch(listed.loosely);
    else if (listed === true || !command.script) tally.addComparison(listed);
  }
  if (hidden) tally.addUnreadable(hidden);
  // `PATH=. git status` and `git status > .bashrc` are not what a list of harmless commands had in mind.
  // Where nothing is listed there is nothing to be unsure of, so such a line does not set off a block on other commands.
  if (sideEffect && isAnyListed) tally.add(sideEffect);
  else if (sideEffect && commands.length === 0) tally.addComparison(false);
  return commands.length > 0 || hidden !== undefined || sideEffect !== undefined;
}

/** By its commands rather than its length, since a long line is mostly a here-document. */
export const commandsCost =
  (entries: string[], { readLine }: TestOptions): ValueCost =>
  (value) =>
    typeof value === "string"
      ? value.length / 4 + readLine(value).commands.length * (200 + 10 * entries.length)
      : 0;

/** The test of an operator that compares each command of a shell line with a list. */
export const commandsTest = (testFor: (entry: string) => CommandTest): OperatorTest<string[]> => ({
  kind: "parts",
  part: "command",
  compile(entries, { ignoreCase, readLine }) {
    const fold = caseFolder(ignoreCase);
    const tests = entries.map((entry) => testFor(fold(entry)));

    function isListed({ words, written }: SimpleCommand): CommandMatch {
      const folded = {
        words: words.map((word) => word && fold(word)),
        written: written?.map((word) => ({ ...word, text: fold(word.text) })),
      };
      return tests.reduce<CommandMatch>((best, test) => best === true || stronger(best, test(folded)), false);
    }

    return (value, tally) => {
      if (typeof value === "string") return countCommands(readLine(value), isListed, tally);
      tally.addUnreadable(wrongType(value, "a string"));
      return true;
    };
  },
});

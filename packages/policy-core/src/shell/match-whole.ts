import { compileGlob } from "../format/glob.js";
import {
  type CommandMatch,
  type CommandTest,
  MADE_AT_RUN_TIME,
  matchProgram,
  stronger,
  weaker,
} from "./match-command.js";
import { programName } from "./words.js";

const QUOTED = /"([^"]*)"|'([^']*)'/g;

/** Stands for white space inside a word, so that a commit message is not taken for options. */
const INNER_SPACE = "\0";

const asOneWord = (text: string): string => text.replace(/\s/g, INNER_SPACE);

/** Why a text cannot be one of `command_like`'s patterns. */
export function wholeCommandFault(pattern: string): string | undefined {
  if (pattern.trim() === "") return "is blank";
  const unquoted = pattern.replace(QUOTED, "");
  if (/["']/.test(unquoted)) return "has a quote that is not closed";
  return /[|&;<>()`\\\n]/.test(unquoted)
    ? "is more than one simple command. Give each an entry of its own, without redirections, or put the text in quotes"
    : undefined;
}

/** `ls *` takes `ls` alone too. So does `ls:*`. As in Claude Code, that holds only for a pattern with one star. */
function spellingsOf(pattern: string): string[] {
  const text = pattern
    .replace(QUOTED, (_, double, single) => asOneWord(double ?? single))
    .trim()
    .replace(/\s+/g, " ");
  const start = /^([^*]+)[ :]\*$/.exec(text)?.[1];
  return start === undefined ? [text] : [...new Set([text, start, `${start} *`])];
}

function spellingTest(pattern: string): CommandTest {
  const fits = compileGlob(pattern);
  const pieces = pattern.split("*");
  const [start = "", end = ""] = [pieces[0], pieces.at(-1)];
  const [wantedProgram = ""] = pattern.split(" ");
  // `psql *DROP TABLE*` looks inside a quoted word, but an option is never found there.
  const looksInside = /\*./.test(pattern) && !pattern.includes(" -") && !pattern.includes(INNER_SPACE);

  return ({ words, written }) => {
    const [program] = words;
    if (program === undefined) return words.length > 0 && MADE_AT_RUN_TIME;
    const args = words
      .slice(1)
      .map((word, index) => word ?? written?.[index + 1]?.text ?? "$_")
      .map((word) => (looksInside ? word.replace(/\s+/g, " ") : asOneWord(word)));

    function matchAs(name: string): CommandMatch {
      const all = [asOneWord(name), ...args];
      if (fits(all.join(" "))) return true;
      if (!words.includes(undefined)) return false;
      const head = all.slice(0, words.indexOf(undefined)).join(" ");
      const tail = all.slice(words.lastIndexOf(undefined) + 1).join(" ");
      const mayStart = `${start} `.startsWith(`${head} `) || (pieces.length > 1 && head.startsWith(start));
      return mayStart && (end.endsWith(tail) || tail.endsWith(end)) && MADE_AT_RUN_TIME;
    }

    const name = wantedProgram.includes("*") ? programName(program) : wantedProgram;
    const asWritten = matchAs(program);
    const programMatch = name !== program && matchProgram(program, name);
    return programMatch ? stronger(asWritten, weaker(programMatch, matchAs(name))) : asWritten;
  };
}

/** Tests whether the whole of a command fits a pattern, in which `*` stands for any characters. */
export function wholeCommandTest(pattern: string): CommandTest {
  const tests = spellingsOf(pattern).map(spellingTest);
  return (command) => tests.map((test) => test(command)).reduce(stronger);
}

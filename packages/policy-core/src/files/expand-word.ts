import type { Word, WordPart } from "unbash";
import { HOME, UNKNOWN, WILDCARD, withWildcards } from "./touch.js";

/** What the line has set so far. `PWD` is its folder, and is empty in the one where it started. */
export type Variables = ReadonlyMap<string, string>;

export const FIRST_VARIABLES: Variables = new Map([
  ["PWD", ""],
  ["HOME", HOME],
  ["TMPDIR", "/tmp"],
  ["RANDOM", WILDCARD],
  ["$", WILDCARD],
]);

const MOST_WORDS = 64;
const LONGEST_WORD = 20_000;
/** Where a value that is not in quotes comes apart. */
const BREAK = "\0";

function variable(name: string, variables: Variables): string {
  const value = variables.get(name) ?? UNKNOWN;
  return name === "PWD" ? value || "." : value;
}

function substitution(text: string, variables: Variables): string {
  const command = text.replace(/^(?:\$\(|`)|[)`]$/g, "").trim();
  if (command === "pwd") return variable("PWD", variables);
  if (/^mktemp(?: -d)?$/.test(command)) return `/tmp/tmp.${WILDCARD}`;
  return /^date \+[\w%.-]+$/.test(command) ? `0${WILDCARD}` : UNKNOWN;
}

function textOf(part: WordPart, variables: Variables): string {
  switch (part.type) {
    case "Literal":
    case "SingleQuoted":
    case "AnsiCQuoted":
      return part.value;
    case "DoubleQuoted":
      return part.parts.map((inner) => textOf(inner, variables)).join("");
    case "Glob":
    case "ExtendedGlob":
    case "ArithmeticExpansion":
      return WILDCARD;
    case "SimpleExpansion":
      return variable(part.text.slice(1), variables);
    case "ParameterExpansion":
      return part.operation || part.prefix || part.index ? UNKNOWN : variable(part.parameter, variables);
    case "CommandExpansion":
      return substitution(part.text, variables);
    case "ProcessSubstitution":
      return "/dev/fd/63";
    default:
      return UNKNOWN;
  }
}

function choicesOf(part: WordPart, variables: Variables, splits: boolean): string[] {
  if (part.type === "BraceExpansion") {
    const inside = part.text.slice(1, -1);
    if (/[{$`"'\\]/.test(inside)) return [UNKNOWN];
    return inside.includes(",") ? inside.split(",").map(withWildcards) : [WILDCARD];
  }
  const text = textOf(part, variables);
  const isVariable = part.type === "SimpleExpansion" || part.type === "ParameterExpansion";
  return [splits && isVariable ? withWildcards(text).replace(/\s+/g, BREAK) : text];
}

/** The words that the shell makes of one, with a mark for whatever its text does not show. */
export function expandWord(word: Word, variables: Variables, { splits = true } = {}): string[] {
  let words = word.parts ? [""] : [word.value];
  for (const part of word.parts ?? []) {
    const choices = choicesOf(part, variables, splits);
    words = words.flatMap((start) => choices.map((choice) => start + choice));
    if (words.length > MOST_WORDS || words.some(({ length }) => length > LONGEST_WORD)) return [UNKNOWN];
  }
  const expandHome = (text: string): string =>
    text.replace(/^~[^/]*/, (user) => (user === "~" ? variable("HOME", variables) : UNKNOWN));
  return (word.text.startsWith("~") ? words.map(expandHome) : words).flatMap((text) => text.split(BREAK));
}

import type { CommandArgument, WordPart } from "unbash";

/** A word with its quotes removed, or undefined where the shell makes it (or several, or none) as the line runs. */
export type ShellWord = string | undefined;

/** A word without its quotes, and with its variables and wildcards as they were typed. */
export interface WrittenWord {
  readonly text: string;
  readonly isQuoted: boolean;
}

export const writtenWord = (word: CommandArgument): WrittenWord => ({
  text: word.type === "Word" ? word.value : word.text,
  isQuoted: /^["']/.test(word.text),
});

function isFixed(part: WordPart): boolean {
  if (part.type === "DoubleQuoted") return part.parts.every(isFixed);
  return part.type === "Literal" || part.type === "SingleQuoted" || part.type === "AnsiCQuoted";
}

export function readWord(word: CommandArgument): ShellWord {
  if (word.type === "Assignment") {
    const value = word.value.type === "Word" && !word.index ? readWord(word.value) : undefined;
    return value === undefined ? undefined : `${word.name}${word.append ? "+=" : "="}${value}`;
  }
  return (word.parts ?? []).every(isFixed) ? word.value : undefined;
}

/** A program's name without its folder. */
export const baseName = (program: string): string => program.slice(program.lastIndexOf("/") + 1);

export const programName = (program: string): string => baseName(program).replace(/\.exe$/i, "");

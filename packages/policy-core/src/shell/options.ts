import type { ShellWord } from "./words.js";

/** How to get past a wrapper's own arguments. An option that is not listed hides what follows it. */
export interface Syntax {
  /** Letters, then long names, of options that take no value. */
  flags?: string;
  /** The same for options that take one. */
  valued?: string;
  /** Arguments between the options and the command. */
  operands?: number;
  /** NAME=value may come before the command. */
  variables?: boolean;
}

export function hasOption(list: string | undefined, name: string, isLong: boolean): boolean {
  const [letters = "", ...names] = (list ?? "").split(" ");
  return isLong ? names.includes(name) : name.length === 1 && letters.includes(name);
}

/** How many words an option takes up, or undefined if it is not known. */
function optionLength(word: string, { flags, valued }: Syntax): number | undefined {
  if (word.startsWith("--")) {
    const [name = "", value] = word.slice(2).split("=");
    if (hasOption(valued, name, true)) return value === undefined ? 2 : 1;
    return hasOption(flags, name, true) ? 1 : undefined;
  }
  for (let index = 1; index < word.length; index++) {
    if (hasOption(valued, word.charAt(index), false)) return index === word.length - 1 ? 2 : 1;
    if (!hasOption(flags, word.charAt(index), false)) return undefined;
  }
  return 1;
}

/** The words after a wrapper's own, or undefined if where they start is in doubt. */
export function afterOwnWords(args: readonly ShellWord[], syntax: Syntax): ShellWord[] | undefined {
  let index = 0;
  for (let word = args[0]; word?.startsWith("-"); word = args[index]) {
    const length = word === "--" ? 1 : optionLength(word, syntax);
    if (length === undefined) return undefined;
    index += length;
    if (word === "--") break;
  }
  index += syntax.operands ?? 0;
  return args.slice(0, index).includes(undefined) ? undefined : args.slice(index);
}

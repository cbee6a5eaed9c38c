import { hasOption } from "./options.js";
import { ONE_DASH_PROGRAMS, VALUED_OPTIONS } from "./valued-options.js";
import type { ShellWord, WrittenWord } from "./words.js";

export interface Option {
  /** With its dashes. Joined letters are an option each. */
  readonly name: string;
  readonly value?: ShellWord;
  readonly hasValue: boolean;
  /** How many operands come before it. */
  readonly place: number;
}

export interface Operand {
  readonly word: ShellWord;
  /** It follows an option that may take it as a value. */
  readonly mayBeValue: boolean;
}

export interface Arguments {
  readonly options: Option[];
  readonly operands: Operand[];
  /** A word that is made at run time could be any option. */
  mayHaveMore: boolean;
}

type Spelt = Pick<Option, "name" | "value"> & { readonly takesNext?: boolean };

function optionsIn(word: string, valued: string | undefined, hasOneDash: boolean): Spelt[] {
  if (word.startsWith("--") || hasOneDash) {
    const at = word.indexOf("=");
    if (at > 0) return [{ name: word.slice(0, at), value: word.slice(at + 1) }];
    return [{ name: word, takesNext: word !== "--" && hasOption(valued, word.slice(2), true) }];
  }
  const options: Spelt[] = [];
  for (let index = 1; index < word.length; index++) {
    const name = `-${word.charAt(index)}`;
    const rest = word.slice(index + 1);
    if (hasOption(valued, word.charAt(index), false))
      return [...options, rest ? { name, value: rest } : { name, takesNext: true }];
    options.push({ name });
  }
  return options;
}

const mayBecomeOption = (written: WrittenWord | undefined): boolean =>
  !written || !/^[\w./~]/.test(written.text) || (!written.isQuoted && /[$`]/.test(written.text));

/** Sorts a command's arguments into options and operands, by what is known of its program. */
export function readArguments(
  program: string,
  args: readonly ShellWord[],
  written: readonly WrittenWord[] = [],
): Arguments {
  const read: Arguments = { options: [], operands: [], mayHaveMore: false };
  let valued = VALUED_OPTIONS.get(program);
  let isListed = valued !== undefined;
  let [hasEnded, followsOption] = [false, false];

  for (let index = 0; index < args.length; index++) {
    const word = args[index];
    const place = read.operands.length;
    const isQuotedValue: boolean = followsOption && !isListed && written[index]?.isQuoted === true;
    if (!hasEnded && !isQuotedValue && word !== undefined && /^-[^\s=]+(?:=|$)|^-\w+\s/.test(word)) {
      for (const { name, value, takesNext } of optionsIn(word, valued, ONE_DASH_PROGRAMS.has(program))) {
        const hasValue = takesNext === true || value !== undefined;
        read.options.push({ name, value: takesNext ? args[++index] : value, hasValue, place });
        hasEnded = name === "--";
        // All of git's own options that take a value are listed.
        followsOption = !hasValue && !hasEnded && !(program === "git" && place === 0);
      }
      continue;
    }
    if (word === undefined && !hasEnded && !isQuotedValue && mayBecomeOption(written[index]))
      read.mayHaveMore = true;
    read.operands.push({ word, mayBeValue: followsOption });
    followsOption = false;
    if (place > 0) continue;
    const own = VALUED_OPTIONS.get(`${program} ${word}`);
    const usual = VALUED_OPTIONS.get(`${program} *`);
    valued = own ?? usual ?? valued;
    if (usual !== undefined) isListed = own !== undefined;
  }
  return read;
}

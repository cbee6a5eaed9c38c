import { unreadable } from "../conditions/result.js";
import { type Arguments, type Option, readArguments } from "./arguments.js";
import {
  type CommandMatch,
  type CommandTest,
  MADE_AT_RUN_TIME,
  matchProgram,
  weaker,
} from "./match-command.js";
import { wordsOfPrefix } from "./prefixes.js";
import { programName } from "./words.js";

const OTHER_ORDER = unreadable("has a listed command's words with options between them, or in another order");

/** More letters than this after one dash are a word, such as `-version`. */
const JOINED_LETTERS = /^-[^-]{5,}$/;

function matchOperands({ operands }: Arguments, wanted: Arguments): CommandMatch {
  let result: CommandMatch = true;
  let index = 0;
  for (const { word: expected } of wanted.operands) {
    for (; ; index++) {
      const operand = operands[index];
      if (!operand) return false;
      const { word, mayBeValue } = operand;
      if (word === expected) break;
      if (word === undefined || (word.startsWith("~") && expected?.startsWith("/"))) return MADE_AT_RUN_TIME;
      // `cargo +nightly publish` is still a publish.
      if (!mayBeValue && !word.startsWith("+")) return false;
      result = OTHER_ORDER;
    }
    index++;
  }
  return result;
}

const isSame = (option: Option, wanted: Option): boolean =>
  option.name === wanted.name && (wanted.value === undefined || option.value === wanted.value);

function matchOptions({ options, mayHaveMore }: Arguments, wanted: Arguments): CommandMatch {
  const comesBetween = (option: Option): boolean =>
    option.place < wanted.operands.length && !wanted.options.some((each) => isSame(option, each));
  let result: CommandMatch = options.some(comesBetween) ? { loosely: OTHER_ORDER } : true;
  for (const expected of wanted.options) {
    const found = options.filter((option) => isSame(option, expected));
    const hasUnknownValue = options.some(
      ({ name, hasValue, value }) => name === expected.name && hasValue && value === undefined,
    );
    if (found.length === 0) result = weaker(result, (mayHaveMore || hasUnknownValue) && MADE_AT_RUN_TIME);
    // `--dry-run=false` holds `--dry-run` only by its name.
    else if (!found.some(({ place, hasValue }) => place === expected.place && hasValue === expected.hasValue))
      result = weaker(result, { loosely: OTHER_ORDER });
  }
  return result;
}

/** Tests whether a command starts with a prefix's words, and has its options in any order or joined. */
export function prefixTest(prefix: string): CommandTest {
  const [wantedProgram = "", ...wantedArgs] = wordsOfPrefix(prefix);
  const name = programName(wantedProgram);
  let wanted: Arguments | undefined;

  return ({ words, written }) => {
    const [program] = words;
    if (program === undefined) return words.length > 0 && MADE_AT_RUN_TIME;
    const programMatch = matchProgram(program, wantedProgram);
    if (programMatch === false || wantedArgs.every((word, index) => word === words[index + 1]))
      return programMatch;

    wanted ??= readArguments(name, wantedArgs);
    const given = readArguments(name, words.slice(1), written?.slice(1));
    if (!given.mayHaveMore && wantedArgs.some((word) => JOINED_LETTERS.test(word) && !words.includes(word)))
      return false;
    return [matchOperands(given, wanted), matchOptions(given, wanted)].reduce(weaker, programMatch);
  };
}

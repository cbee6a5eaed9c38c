import { programName, type ShellWord } from "../shell/words.js";
import { innerOf } from "../shell/wrappers.js";
import type { Variables } from "./expand-word.js";
import { patchFiles } from "./patch-files.js";
import { namedInCode, programFiles, searchOfFind } from "./program-files.js";
import { INTERPRETER, PROGRAMS } from "./programs.js";
import { hasMark, joinPath, type Touch, UNKNOWN } from "./touch.js";

/** What a command reports to the line that it stands in. */
export interface Line {
  touch(touches: readonly Touch[], variables: Variables): void;
  /** Counts work, and throws when there has been too much. */
  spend(steps: number): void;
  doesMore(): void;
  hide(): void;
  /** Reads a further line, such as that of `sh -c`. */
  read(text: string, variables: Variables): void;
}

export interface Command {
  readonly words: readonly string[];
  readonly variables: Variables;
  /** Its here-documents. */
  readonly input: string;
  /** The paths that are piped to it, where that is known. */
  readonly piped?: readonly string[];
}

const FORGETS = /^(?:read|unset|mapfile|readarray|getopts|printf)$/;
const RUNS_PACKAGE = /^(?:npx|bunx)$/;

function afterBuiltin(name: string, args: readonly string[], variables: Variables): Variables {
  if (FORGETS.test(name))
    return new Map([...variables].filter(([key]) => key === "PWD" || !args.includes(key)));
  if (name !== "cd" && name !== "pushd" && name !== "popd") return variables;
  const [from = "", previous = UNKNOWN] = [variables.get("PWD"), variables.get("OLDPWD")];
  const folder = args.find((word) => !/^-[-LP]$/.test(word)) ?? variables.get("HOME") ?? UNKNOWN;
  const to = name === "popd" || folder === "-" ? previous : joinPath(from, folder);
  return new Map([...variables, ["PWD", to], ["OLDPWD", name === "popd" ? UNKNOWN : from]]);
}

/** `find` and `xargs` fill in words. With `-I`, xargs adds none at the end. */
function filledIn(words: readonly ShellWord[], path: string): string[] {
  const isPlaced = words.indexOf(undefined) < words.length - 1 && words.at(-1) === undefined;
  return (isPlaced ? words.slice(0, -1) : words).map((word) => word ?? path);
}

/** Reports the files of one simple command, and gives the variables as it leaves them. */
export function readCommand(command: Command, line: Line): Variables {
  const { words, variables, input, piped } = command;
  const [program = "", ...args] = words;
  const name = programName(program).toLowerCase();
  line.spend(words.length);
  const known = PROGRAMS.get(name);
  if (!known || known.doesMore || name !== program) line.doesMore();
  if (hasMark(name)) line.hide();
  if (name === "apply_patch") line.touch(patchFiles([input, ...args].join("\n")), variables);
  if (INTERPRETER.test(name)) line.touch(namedInCode(input), variables);
  if (RUNS_PACKAGE.test(name) && PROGRAMS.has(args[0] ?? ""))
    return readCommand({ ...command, words: args }, line);

  const inners = innerOf(words);
  if (name === "find" || inners.every((inner) => inner === "script"))
    line.touch(programFiles(name, args), variables);
  let after = afterBuiltin(name, args, variables);
  for (const inner of inners) {
    if (inner === "hidden") line.hide();
    else if (inner === "script") continue;
    else if ("line" in inner) line.read(inner.line, variables);
    else {
      const found = name === "find" ? searchOfFind(args).found : piped;
      for (const path of (inner.words.includes(undefined) && found) || [UNKNOWN]) {
        const left = readCommand({ ...command, words: filledIn(inner.words, path) }, line);
        if (name === "builtin" || name === "command") after = left;
      }
    }
  }
  return after;
}

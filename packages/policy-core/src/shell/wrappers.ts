import { afterOwnWords, type Syntax } from "./options.js";
import { programName, type ShellWord } from "./words.js";

/** What a command goes on to run: a further command, a further shell line, a script file, or something out of sight. */
export type Inner = { words: ShellWord[]; setsVariables?: boolean } | { line: string } | "script" | "hidden";

const WRAPPERS = new Map<string, Syntax>(
  Object.entries({
    builtin: {},
    busybox: {},
    caffeinate: { flags: "dimsu", valued: "tw" },
    chroot: { flags: " skip-chdir", valued: " userspec groups", operands: 1 },
    command: { flags: "p" },
    doas: { flags: "n", valued: "u" },
    env: { flags: "i0v ignore-environment null", valued: "uC unset chdir", variables: true },
    exec: { flags: "cl", valued: "a" },
    flock: { flags: "sxenou shared exclusive nonblock", valued: "wE timeout", operands: 1 },
    ionice: { flags: "t", valued: "cn class classdata" },
    nice: { flags: "0123456789", valued: "n adjustment" },
    nohup: {},
    setsid: { flags: "cfw ctty fork wait" },
    stdbuf: { valued: "ioe input output error" },
    strace: { flags: "cfqtTv", valued: "eos" },
    sudo: {
      flags: "AbEHknPS non-interactive preserve-env set-home stdin",
      valued: "CDgpu chdir group prompt user",
      variables: true,
    },
    taskset: { flags: "ac cpu-list", operands: 1 },
    time: { flags: "pv portability verbose", valued: "f format" },
    timeout: { flags: "v foreground preserve-status verbose", valued: "ks kill-after signal", operands: 1 },
  }),
);

const XARGS: Syntax = {
  flags: "0prtx null no-run-if-empty verbose",
  valued: "adEILnPs arg-file delimiter max-args max-procs",
};
const WATCH: Syntax = { flags: "bcdegt", valued: "n interval" };

const SHELLS = new Set(["sh", "bash", "dash", "ash", "ksh", "zsh"]);

/** Programs that run text in another syntax, and builtins that change what a later word means. */
const OPAQUE = new Set(
  "su runuser fish csh tcsh pwsh powershell cmd parallel script alias enable fc compgen".split(" "),
);

function wrapped(args: readonly ShellWord[], syntax: Syntax): Inner[] {
  const rest = afterOwnWords(args, syntax);
  if (!rest) return ["hidden"];
  const start = syntax.variables ? rest.findIndex((word) => !word?.includes("=")) : 0;
  if (start < 0 || rest.length === 0) return [];
  return rest[start]?.startsWith("-") ? ["hidden"] : [{ words: rest.slice(start), setsVariables: start > 0 }];
}

const asLine = (words: readonly ShellWord[] | undefined): Inner[] =>
  !words || words.includes(undefined) ? ["hidden"] : [{ line: words.join(" ") }];

function runByShell(args: readonly ShellWord[]): Inner[] {
  if (args.length === 1 && (args[0] === "--version" || args[0] === "--help")) return [];
  const rest = afterOwnWords(args, { flags: "celnuvx login noprofile norc posix", valued: "o" });
  if (!rest || rest[0] === undefined || /^[-+]/.test(rest[0])) return ["hidden"];
  const options = args.slice(0, args.length - rest.length) as string[];
  // A shell reads `-oc NAME` as two options, where other programs would take "c" for the value of -o.
  if (options.some((option) => /^-\w*o\w/.test(option))) return ["hidden"];
  // With -n it only checks the syntax.
  if (options.join() === "-n") return [];
  return options.some((option) => /^-\w*c/.test(option)) ? [{ line: rest[0] }] : runFromFile(rest[0]);
}

const runFromFile = (file: ShellWord): Inner[] => [
  file === undefined || /(?:^|\/)(?:dev|proc)\//.test(file) ? "hidden" : "script",
];

function runByXargs(args: readonly ShellWord[]): Inner[] {
  const rest = afterOwnWords(args, XARGS);
  if (!rest) return ["hidden"];
  const own = args.slice(0, args.length - rest.length) as string[];
  const markers = own.flatMap((word, index) => {
    const attached = /^-[0prtx]*I(.*)$/s.exec(word)?.[1];
    return attached === undefined ? [] : [attached || (own[index + 1] ?? "")];
  });
  if (markers.length > 1) return ["hidden"];
  const words = rest.map((word) => (markers.some((marker) => word?.includes(marker)) ? undefined : word));
  return [{ words: [...(words.length > 0 ? words : ["echo"]), undefined] }];
}

function runByFind(args: readonly ShellWord[]): Inner[] {
  // A word that is made at run time could be -exec.
  const inner: Inner[] = args.includes(undefined) ? ["hidden"] : [];
  let words: ShellWord[] | undefined;
  for (const [index, word] of args.entries()) {
    const isAction = /^-(?:exec|ok)(?:dir)?$/.test(word ?? "");
    // The first of two may be the value of another option, as in `-name -exec`.
    if (isAction && words) return [...inner, "hidden"];
    if (isAction) {
      words = [];
      inner.push({ words });
    } else if (word === ";" || (word === "+" && args[index - 1] === "{}")) words = undefined;
    else words?.push(word?.includes("{}") ? undefined : word);
  }
  return inner;
}

const withoutDashes = (args: readonly ShellWord[]): readonly ShellWord[] =>
  args[0] === "--" ? args.slice(1) : args;

export function innerOf([program, ...args]: readonly ShellWord[]): Inner[] {
  if (program === undefined) return ["hidden"];
  // Lower case, since some file systems find SUDO as well.
  const name = programName(program).toLowerCase();
  if (name === "command" && (args[0] === "-v" || args[0] === "-V")) return [];
  const syntax = WRAPPERS.get(name);
  if (syntax) return wrapped(args, syntax);
  if (SHELLS.has(name)) return runByShell(args);
  if (OPAQUE.has(name)) return ["hidden"];
  switch (name) {
    case "eval":
      return asLine(withoutDashes(args));
    case "trap":
      return asLine(withoutDashes(args).slice(0, 1));
    case "watch":
      return asLine(afterOwnWords(args, WATCH));
    case "source":
    case ".":
      return runFromFile(withoutDashes(args)[0]);
    case "xargs":
      return runByXargs(args);
    case "find":
      return runByFind(args);
    default:
      return [];
  }
}

import type { FileAccess } from "../format/keywords.js";
import { type Arguments, readArguments } from "../shell/arguments.js";
import { hasOption } from "../shell/options.js";
import { baseName } from "../shell/words.js";
import { GIT_COMMANDS, INTERPRETER, PROGRAMS, type Program } from "./programs.js";
import { joinPath, type Touch, WILDCARD, withHome, withWildcards } from "./touch.js";

const REMOTE = /^[\w.@-]{2,}:/;
const OTHER_NAMES: Readonly<Record<string, string>> = {
  egrep: "grep",
  fgrep: "grep",
  gsed: "sed",
  gawk: "awk",
};

const touching = (access: FileAccess, paths: readonly string[], isDeep?: boolean): Touch[] =>
  paths.map((path) => ({ access, path, isDeep }));

const optionsAmong = ({ options }: Arguments, list: string | undefined): Arguments["options"] =>
  options.filter(
    ({ name }) => name !== "--" && hasOption(list, name.replace(/^--?/, ""), name.startsWith("--")),
  );

const valuesOf = (read: Arguments, list: string | undefined): string[] =>
  optionsAmong(read, list).flatMap(({ value }) => value || []);

const operandsOf = ({ operands }: Arguments): string[] => operands.flatMap(({ word }) => word || []);

function filesOf(program: Program, read: Arguments, operands = operandsOf(read)): Touch[] {
  const has = (list: string | undefined): boolean => optionsAmong(read, list).length > 0;
  const { scriptUnless, skipsFirst, deep, values = {} } = program;
  const isDeep = deep === true || has(deep);
  const skips = scriptUnless === undefined ? skipsFirst?.test(operands[0] ?? "") : !has(scriptUnless);
  const files = operands.slice(skips ? 1 : 0);
  if (files.length === 0 && (program.orHere || (isDeep && scriptUnless))) files.push(".");

  const copy =
    program.copies && (valuesOf(read, "t target-directory")[0] ?? (files.length > 1 ? files.pop() : "."));
  const copies = copy ? [copy, ...files.map((file) => `${copy}/${baseName(file)}`)] : [];
  const filters = valuesOf(read, program.filters).filter((glob) => !glob.startsWith("!"));
  const picked = files.flatMap((file) => filters.map((glob) => `${file}/${withWildcards(glob)}`));
  return [
    ...(program.operands ?? []).flatMap((access) => touching(access, files, isDeep)),
    ...touching("read", picked),
    ...touching("write", has(program.inPlace) ? files : copies),
    ...touching("delete", copy && has(" delete") ? [copy] : [], true),
    ...Object.entries(values).flatMap(([access, list]) =>
      touching(access as FileAccess, valuesOf(read, list)),
    ),
  ];
}

function filesOfGit(read: Arguments): Touch[] {
  const [command = "", ...operands] = operandsOf(read);
  const program = GIT_COMMANDS.get(command);
  if (!program || (command === "rm" && optionsAmong(read, " cached").length > 0)) return [];
  const own = { ...read, options: read.options.filter(({ place }) => place > 0) };
  const folder = valuesOf({ ...read, options: read.options.filter(({ place }) => place === 0) }, "C").reduce(
    joinPath,
    "",
  );
  // `HEAD:.env` is that file as it was, and `:!.env` leaves it out.
  const paths = operands.filter((word) => !/^:[!^(]/.test(word)).map((word) => word.replace(/^[^:/]*:/, ""));
  return filesOf(program, own, paths).map((touch) => ({ ...touch, path: joinPath(folder, touch.path) }));
}

function filesOfTar([first = "", ...rest]: readonly string[]): Touch[] {
  const read = readArguments("tar", [first.startsWith("-") ? first : `-${first}`, ...rest]);
  const [folder = "."] = valuesOf(read, "C directory");
  const archive = valuesOf(read, "f file");
  if (optionsAmong(read, "cru create").length === 0)
    return [
      ...touching("read", archive),
      ...touching(
        "write",
        optionsAmong(read, "x extract").map(() => folder),
      ),
    ];
  const files = operandsOf(read).map((file) => joinPath(folder, file));
  return [...touching("write", archive), ...touching("read", files, true)];
}

/** Where `find` looks, and what it may find there. */
export function searchOfFind(args: readonly string[]): { folders: string[]; found: string[] } {
  const rest = args.filter((word) => !/^-[HLP]$/.test(word));
  const end = rest.findIndex((word) => /^[-(!]/.test(word));
  const named = end < 0 ? rest : rest.slice(0, end);
  const folders = named.length > 0 ? named : ["."];
  const names = rest.flatMap((word, index) =>
    /^-i?name$/.test(word) && !/^(?:!|-not)$/.test(rest[index - 1] ?? "")
      ? withWildcards(rest[index + 1] ?? "*")
      : [],
  );
  const found = folders.flatMap((folder) =>
    (names.length > 0 ? names : [WILDCARD]).map((name) => `${folder}/${name}`),
  );
  return { folders, found };
}

export const namedInCode = (code: string): Touch[] =>
  touching(
    "name",
    Array.from(code.matchAll(/(["'`])([^"'`\s]{1,300})\1/g), (match) => withHome(match[2] ?? "")),
  );

/** Any argument of a program that is not known may be a file, as may the value in `--key=FILE` or `FILE:/mount`. */
function namedBy(args: readonly string[]): Touch[] {
  // That option hands the file to a program, and does not show it.
  const words = args.filter(
    (word, index) => args[index - 1] !== "--env-file" && !word.startsWith("--env-file"),
  );
  const values = words.map((word) => word.replace(/^[\w-]+=/, "").replace(/^@|(?<=..):\/(?!\/).*/s, ""));
  return touching("name", values.filter((word) => !/^-|^$|\n|:\/\//.test(word)).map(withHome));
}

function otherFiles(name: string, args: readonly string[]): Touch[] {
  const after = (start: RegExp): string[] =>
    args.filter((word) => start.test(word)).map((word) => withHome(word.replace(start, "")));
  if (name === "dd") return [...touching("read", after(/^if=/)), ...touching("write", after(/^of=/))];
  if (name === "curl") return touching("read", after(/^(?:(?:-[dF]|[\w-]*=)?@|file:\/\/)/));
  return INTERPRETER.test(name) ? args.flatMap(namedInCode) : [];
}

/** The files that one command touches, from the folder that it runs in. */
export function programFiles(name: string, args: readonly string[]): Touch[] {
  if (name === "tar") return filesOfTar(args);
  if (name === "find") {
    const { folders, found } = searchOfFind(args);
    return [...touching("list", folders), ...touching("delete", args.includes("-delete") ? found : [], true)];
  }
  const read = readArguments(Object.hasOwn(OTHER_NAMES, name) ? (OTHER_NAMES[name] as string) : name, args);
  if (name === "git") return filesOfGit(read);
  const program = PROGRAMS.get(name);
  const known = program ? filesOf(program, read) : name === "dd" ? [] : namedBy(args);
  const isRemote = ({ path }: Touch): boolean => (name === "scp" || name === "rsync") && REMOTE.test(path);
  return [...known.filter((touch) => !isRemote(touch)), ...otherFiles(name, args)];
}

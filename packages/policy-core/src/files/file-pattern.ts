import ignore from "ignore";
import { compileGlob } from "../format/glob.js";
import { unpaste } from "../format/pasted-text.js";
import { WILDCARD } from "./touch.js";

/** One line in the style of .gitignore. */
export interface FilePattern {
  readonly isException: boolean;
  readonly base: "project" | "home" | "root";
  /** It is a name at any depth, and says nothing of where to start. */
  readonly floats: boolean;
  /** The names up to the first wildcard, and those from there on. */
  readonly fixed: readonly string[];
  readonly rest: readonly string[];
  /** Whether a path below the fixed names is matched, or lies in a folder that is. */
  covers(names: readonly string[]): boolean;
}

const SPECIAL = /[*?[\\]/;

export function filePatternFault(pattern: string): string | undefined {
  const text = pattern.replace(/^!/, "");
  if (text.trim() === "") return "is blank";
  if (/^[a-z]:[\\/]|\\\w/i.test(text))
    return "has a drive or a backslash. Write it with /, under the project or ~";
  if (/^~[^/$*]/.test(text)) return "names another's home folder. Start with ~/ for the user's own";
  if (text.split("/").includes(".."))
    return 'has "..". Start with ~/ for the home folder, or // for the root';
  if (text.split("**").length > 5) return 'has "**" more than four times';
  return undefined;
}

export function filePatternsMeant(text: string): string[] {
  const clean = unpaste(text);
  return clean.includes("{")
    ? [clean]
    : clean
        .split(/,\s+|\n/)
        .map(unpaste)
        .filter(Boolean);
}

export function filePatternSlip(pattern: string): string | undefined {
  if (/\{[^{}]*,[^{}]*\}|\$\{|\$[A-Z_]{3,}|%[A-Z_]{3,}%/.test(pattern))
    return "has a variable or braces, which are not expanded. Write each pattern out, with ~ for the home folder";
  if (/^!?\/(?:home\/[^/]+\/\.|Users\/|etc\/(?:passwd|shadow|hosts))/.test(pattern))
    return "starts at the project. Start with ~/ for the home folder, // for the root, or ./ if the project is meant";
  return undefined;
}

export function readFilePattern(pattern: string): FilePattern {
  const isException = pattern.startsWith("!");
  const text = pattern.slice(isException ? 1 : 0);
  const base = text.startsWith("//") ? "root" : /^~(?:\/|$)/.test(text) ? "home" : "project";
  const written = text
    .split("/")
    .filter((name, index) => name !== "" && name !== "." && !(index === 0 && name === "~"));
  const floats =
    base === "project" && (text.startsWith("**/") || (written.length === 1 && !/^\.?\//.test(text)));
  const names = floats && written[0] !== "**" ? ["**", ...written] : written;
  // What a folder holds is matched with it, so these say the same.
  if (names.at(-1) === "**") names[names.length - 1] = "*";
  const wild = names.findIndex((name) => SPECIAL.test(name));
  const rest = wild < 0 ? [] : names.slice(wild);
  const options = { ignorecase: false, allowRelativePaths: true };
  let rule: ReturnType<typeof ignore> | undefined;
  return {
    isException,
    base,
    floats,
    fixed: wild < 0 ? names : names.slice(0, wild),
    rest,
    covers(below) {
      if (rest.length === 0 || below.length === 0) return rest.length === 0;
      if (!mayReach(below, rest, false)) return false;
      rule ??= ignore(options).add(`/${rest.join("/")}`);
      // An instance remembers every path that it is asked about, so each path gets its own.
      return ignore(options).add(rule).ignores(below.join("/"));
    },
  };
}

/** Whether one name could fit both. Each is taken to be as wide as it could be. */
function mayBeSame(name: string, patternName: string): boolean {
  const wanted = patternName.replace(/\[.*\]|\?|\\./g, "*");
  if (!name.includes(WILDCARD)) return compileGlob(wanted)(name);
  // The shell's wildcards pass over hidden files.
  if (name.startsWith(WILDCARD) && wanted.startsWith(".")) return false;
  const glob = name.replaceAll(WILDCARD, "*");
  if (!wanted.includes("*")) return compileGlob(glob)(wanted);
  const [ours, theirs] = [glob.split("*"), wanted.split("*")];
  const [start = "", end = "", otherStart = "", otherEnd = ""] = [
    ours[0],
    ours.at(-1),
    theirs[0],
    theirs.at(-1),
  ];
  return (
    (start.startsWith(otherStart) || otherStart.startsWith(start)) &&
    (end.endsWith(otherEnd) || otherEnd.endsWith(end))
  );
}

/** Whether a glob, or with `isDeep` a folder, may take in a file that the pattern's names match. */
export function mayReach(names: readonly string[], pattern: readonly string[], isDeep: boolean): boolean {
  // How many of the pattern's names the path can have used up so far.
  let places = new Set([0]);
  for (const name of names) {
    for (const place of places) if (pattern[place] === "**") places.add(place + 1);
    if (places.has(pattern.length)) return true;
    places = new Set(
      [...places].flatMap((place) =>
        pattern[place] === "**" ? [place] : mayBeSame(name, pattern[place] as string) ? [place + 1] : [],
      ),
    );
  }
  // Any folder could hold a name that may be at any depth, so that says nothing.
  const holds = (place: number): boolean => isDeep && !pattern.slice(0, place + 1).includes("**");
  return [...places].some((place) => place === pattern.length || holds(place));
}

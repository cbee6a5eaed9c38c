import type { ConditionContext } from "./context.js";
import { type TestResult, type Unknown, unreadable } from "./result.js";

const DRIVE = /^[a-z]:[\\/]/i;

// Windows drops a trailing dot or space, and reads "name:stream" and "NAME~1" as other names for a file.
const WINDOWS_ALIAS = /[. ]$|:|~\d/;

export const isAbsolute = (path: string): boolean => path.startsWith("/") || DRIVE.test(path);

/** An absolute path without `.`, `..` or repeated separators, ending in a slash so that prefixes end on a name. */
function normalise(path: string): string | Unknown {
  const onDrive = DRIVE.test(path);
  if (path.includes("\0")) return unreadable("holds a null character");
  if (!onDrive && path.includes("\\")) return unreadable("holds a backslash, which systems read differently");

  const names: string[] = [];
  for (const name of onDrive ? path.slice(3).split(/[\\/]/) : path.split("/")) {
    if (name === "..") names.pop();
    else if (name === "" || name === ".") continue;
    else if (onDrive && WINDOWS_ALIAS.test(name))
      return unreadable("may be another name for a file on Windows");
    else names.push(name);
  }
  const joined = [onDrive ? path.slice(0, 2) : "", ...names, ""].join("/");
  return onDrive ? joined.toLowerCase() : joined;
}

export function resolve(path: string, cwd: string | undefined): string | Unknown {
  if (path === "") return unreadable("is empty");
  if (path.startsWith("~")) return unreadable("starts with ~, and the home folder is not known");
  if (DRIVE.test(path)) return normalise(path);
  if (/^(?:[a-z][a-z\d+.-]*:\/|[a-z]:)/i.test(path))
    return unreadable("starts like a URL or a drive, not a path");
  if (cwd && DRIVE.test(cwd) && /^[\\/]/.test(path)) return unreadable("names no drive");
  if (path.startsWith("/")) return normalise(path);
  if (!cwd || !isAbsolute(cwd)) return unreadable("is relative, and the call has no absolute cwd");
  return normalise(`${cwd}/${path}`);
}

/** Why a text cannot be one of `path_within`'s folders. */
export function folderFault(folder: string): string | undefined {
  if (!isAbsolute(folder)) return "is not an absolute folder, such as /srv/app or C:\\app";
  if (folder.includes("*")) return 'has a "*". Name the folder itself: all that is under it is included';
  const normalised = normalise(folder);
  return typeof normalised === "string" ? undefined : normalised.detail;
}

/** Where a path leads, by the links that the way in found. */
export function follow(path: string, links: Readonly<Record<string, string>>): string | Unknown {
  const real = links[path.length > 1 ? path.replace(/\/$/, "") : path];
  return normalise(real ?? path);
}

/** Tests whether a path is one of the folders or lies under one. Only a way in beside the files can tell it of links. */
export function withinFolders(
  folders: readonly string[],
  fold: (text: string) => string,
): (path: string, context: Pick<ConditionContext, "cwd" | "origin">) => TestResult {
  // macOS takes the composed and decomposed spellings of a letter for the same name.
  const comparable = (path: string): string => fold(path.normalize());
  const written = folders.map((folder) => normalise(folder) as string);
  const prefixes = written.map(comparable);
  const isUnder = (path: string, starts: readonly string[]): boolean => {
    const text = comparable(path);
    return starts.some((start) => text.startsWith(start));
  };

  return (path, { cwd, origin }) => {
    const resolved = resolve(path, cwd);
    if (typeof resolved !== "string") return resolved;
    const links = origin?.links;
    if (!links) return isUnder(resolved, prefixes);

    // Some programs take ".." off the text, and others let the system take it off what a link leads to.
    const spellings = path.includes("..")
      ? [resolved, isAbsolute(path) ? path : `${cwd}/${path}`]
      : [resolved];
    const real = [...spellings, ...written].map((each) => follow(each, links));
    const unknown = real.find((each) => typeof each !== "string");
    if (unknown) return unknown;
    const realPrefixes = (real.splice(spellings.length) as string[]).map(comparable);
    const inside = (real as string[]).filter((each) => isUnder(each, realPrefixes));
    if (inside.length === real.length) return true;
    // Whether such a path is in the folder depends on what the tool does with the link.
    return inside.length > 0 || isUnder(resolved, [...prefixes, ...realPrefixes])
      ? unreadable("leads out of the folder through a symbolic link")
      : false;
  };
}

import { type TestResult, type Unknown, unreadable } from "./result.js";

const DRIVE = /^[a-z]:[\\/]/i;

// Windows drops a trailing dot or space, and reads "name:stream" and "NAME~1" as other names for a file.
const WINDOWS_ALIAS = /[. ]$|:|~\d/;

const isAbsolute = (path: string): boolean => path.startsWith("/") || DRIVE.test(path);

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

function resolve(path: string, cwd: string | undefined): string | Unknown {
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

/** Tests whether a path is one of the folders or lies under one. It reads text only: links are not followed. */
export function withinFolders(
  folders: readonly string[],
  fold: (text: string) => string,
): (path: string, cwd: string | undefined) => TestResult {
  // macOS takes the composed and decomposed spellings of a letter for the same name.
  const comparable = (path: string): string => fold(path.normalize());
  const prefixes = folders.map((folder) => comparable(normalise(folder) as string));
  return (path, cwd) => {
    const resolved = resolve(path, cwd);
    if (typeof resolved !== "string") return resolved;
    const text = comparable(resolved);
    return prefixes.some((prefix) => text.startsWith(prefix));
  };
}

import type { ConditionContext } from "../conditions/context.js";
import { follow, isAbsolute, resolve } from "../conditions/folders.js";
import { type Unknown, unreadable } from "../conditions/result.js";
import { LIMITS } from "../format/limits.js";
import { HOME, UNKNOWN, WILDCARD } from "./touch.js";

export type Place = Pick<ConditionContext, "cwd" | "origin">;

/** A path as its names from the root or, if `isAdrift`, from a folder that is not known. */
export interface Located {
  readonly names: readonly string[];
  readonly isAdrift?: boolean;
}

const MADE_AT_RUN_TIME = unreadable("may be any file: a name is only known when the line runs");
const TOO_LONG = unreadable(`cannot be compared: a path is longer than ${LIMITS.filePathLength} characters`);

const namesOf = (resolved: string): string[] => resolved.normalize().split("/").filter(Boolean);

/** An absolute folder by its name and, if that is a link, by where it leads. */
export function spellingsOfFolder(folder: string, { origin }: Place): string[][] {
  const resolved = resolve(folder, undefined);
  if (typeof resolved !== "string") return [];
  const real = origin?.links && follow(resolved, origin.links);
  return (typeof real === "string" && real !== resolved ? [resolved, real] : [resolved]).map(namesOf);
}

/** Each file that a path may stand for: the one it names, and any that a link leads to. */
export function locate(written: string, { cwd, origin }: Place): (Located | Unknown)[] {
  const path = written.replaceAll(UNKNOWN, WILDCARD).replace(HOME, () => origin?.home ?? HOME);
  const doubts = written.includes(UNKNOWN) ? [MADE_AT_RUN_TIME] : [];
  const hasStart = !written.startsWith(UNKNOWN) && !path.startsWith(HOME);
  const isAdrift = !hasStart || !(isAbsolute(path) || (cwd && isAbsolute(cwd)));
  const resolved = resolve(path, isAdrift ? "/" : cwd);
  if (typeof resolved !== "string") return [unreadable(`cannot be compared: a path ${resolved.detail}`)];
  if (resolved.length > LIMITS.filePathLength) return [TOO_LONG];
  const links = origin?.links;
  if (isAdrift || !links) return [...doubts, { names: namesOf(resolved), isAdrift }];

  // Only the folders before a wildcard can be looked up.
  const wild = resolved.indexOf(WILDCARD);
  const end = wild < 0 ? resolved.length : resolved.lastIndexOf("/", wild) + 1;
  // Some programs take ".." off the text, and others let the system take it off what a link leads to.
  const asTyped = wild < 0 && path.includes("..") ? [isAbsolute(path) ? path : `${cwd}/${path}`] : [];
  const targets = [resolved.slice(0, end), ...asTyped].map((each) => follow(each, links));
  const all = [
    resolved,
    ...targets.map((each) => (typeof each === "string" ? each + resolved.slice(end) : each)),
  ];
  return [
    ...doubts,
    ...[...new Set(all)].map((each) => (typeof each === "string" ? { names: namesOf(each) } : each)),
  ];
}

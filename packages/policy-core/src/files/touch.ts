import type { Unknown } from "../conditions/result.js";
import type { FileAccess } from "../format/keywords.js";

// A path holds these where its text is not yet a name. Unicode keeps them for a program's own use.
/** Any text, which is only known when the line runs. */
export const UNKNOWN = "\ufdd0";
/** A wildcard within one name. */
export const WILDCARD = "\ufdd1";
/** The home folder, at the start. */
export const HOME = "\ufdd2";

export const hasMark = (text: string): boolean => /[\ufdd0-\ufdd2]/.test(text);

/** One thing that a call does to one path. A relative path starts from the call's `cwd`. */
export interface Touch {
  readonly access: FileAccess;
  readonly path: string;
  /** If it is a folder, all that it holds is touched too. */
  readonly isDeep?: boolean;
}

export interface CallFiles {
  readonly touches: readonly Touch[];
  /** The call runs a program, or is to a tool, that may do more than its arguments show. */
  readonly doesMore?: boolean;
  /** Part of the call cannot be read, and may touch any file. */
  readonly hidden?: Unknown;
}

const STANDS_ALONE = /^(?:[/\ufdd0\ufdd2]|[a-z]:[\\/])/i;

export const joinPath = (folder: string, path: string): string =>
  folder === "" || STANDS_ALONE.test(path) ? path : `${folder}/${path}`;

export const withHome = (path: string): string => path.replace(/^~(?=[\\/]|$)/, HOME);

/** For a glob that a program expands by itself. */
export const withWildcards = (glob: string): string =>
  glob.replace(/\*+|\?|\[[^[\]]*\]|\{[^{}]*\}/g, WILDCARD);

/** A touch as a trace shows it, such as `read ~/.ssh/*`. */
export const describeTouch = ({ access, path }: Touch): string =>
  `${access} ${path.replaceAll(UNKNOWN, "…").replaceAll(WILDCARD, "*").replaceAll(HOME, "~")}`;

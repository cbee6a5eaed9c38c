export interface CodeLine {
  kind: "added" | "removed" | "unchanged";
  /** In the new file. A removed line has the place where it stood; in a deleted file, its old number. */
  number: number;
  text: string;
  /** The line of the pasted text that it came from, from 1. */
  row: number;
}

export interface Hunk {
  /** What git puts after the ranges: usually the enclosing function. */
  heading: string;
  lines: CodeLine[];
}

export type FileStatus = "added" | "deleted" | "modified" | "renamed" | "copied";

export interface CodeFile {
  path: string;
  /** `null` for a new file. */
  old_path: string | null;
  status: FileStatus;
  binary: boolean;
  /** Facts from the header that a rule may care about, such as a change of mode. */
  notes: string[];
  hunks: Hunk[];
}

/** The path of code that came with no file name. */
export const SNIPPET_PATH = "snippet";

export function splitLines(text: string): string[] {
  const lines = text.replace(/^\uFEFF/, "").split(text.includes("\n") ? /\r?\n/ : "\r");
  if (lines.at(-1) === "") lines.pop();
  return lines;
}

export function newFile(path: string, fields: Partial<CodeFile> = {}): CodeFile {
  return { path, old_path: path, status: "modified", binary: false, notes: [], hunks: [], ...fields };
}

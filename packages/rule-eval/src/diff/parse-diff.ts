import { type CodeFile, type CodeLine, newFile, SNIPPET_PATH, splitLines } from "./code-file.js";
import { readBinaryNotice, readGitHeader, readMarkers } from "./read-header.js";
import { hasRanges, readHunk, startsFile, startsHunk, startsMarkers } from "./read-hunk.js";

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the colours of `git diff --color`
const COLOUR = /\x1b\[[\d;]{0,20}m/g;

export interface DiffFile extends Pick<CodeFile, "path" | "old_path" | "status" | "binary"> {
  /** Line numbers in the new file. */
  added_lines: number[];
}

/** Undoes what a terminal or a web page adds. Neither can be at these places in a diff that git wrote. */
function asGitWroteIt(text: string): string {
  const plain = `\n${text}`.includes("\n\x1b[") ? text.replace(COLOUR, "") : text;
  return /^(?:diff|@@|\+\+\+)\u00a0/m.test(plain) ? plain.replaceAll("\u00a0", " ") : plain;
}

/** Reads the files of a diff, and keeps every line that belongs to none, so that nothing goes unjudged. */
export function readDiff(text: string): { files: CodeFile[]; outside: CodeLine[] } {
  const lines = splitLines(asGitWroteIt(text));
  const files: CodeFile[] = [];
  const outside: CodeLine[] = [];
  for (let at = 0; at < lines.length; ) {
    const line = lines[at] as string;
    if (startsFile(line) || startsMarkers(lines, at)) {
      const { file, end } = startsFile(line) ? readGitHeader(lines, at) : readMarkers(lines, at);
      files.push(file);
      at = end;
    } else if (files.length > 0 ? startsHunk(line) : hasRanges(line)) {
      if (files.length === 0) files.push(newFile(SNIPPET_PATH));
      const file = files.at(-1) as CodeFile;
      const { hunk, end } = readHunk(lines, at, file);
      file.hunks.push(hunk);
      at = end;
    } else {
      const binary = readBinaryNotice(line);
      at++;
      if (binary) files.push(binary);
      else outside.push({ kind: "added", number: at, text: line, row: at });
    }
  }
  return { files, outside };
}

/** The files that a unified diff changes, as git reads them. Text that is no diff has none. */
export function parseDiff(text: string): DiffFile[] {
  return readDiff(text).files.map(({ path, old_path, status, binary, hunks }) => ({
    path,
    old_path,
    status,
    binary,
    added_lines: hunks.flatMap(({ lines }) =>
      lines.flatMap((line) => (line.kind === "added" ? line.number : [])),
    ),
  }));
}

import { type CodeFile, newFile } from "./code-file.js";
import { markerPath, secondPath, sharedPath, unquote } from "./paths.js";
import { startsMarkers } from "./read-hunk.js";

const HEADER_LINE =
  /^(old mode|new mode|new file mode|deleted file mode|(?:rename|copy) (?:from|to)|(?:dis)?similarity index|index|mode) (.*)/;
const BINARY_DATA = /^(?:(?:literal|delta) \d+|[A-Za-z][!-~]{5,65}|)$/;

type Read = { file: CodeFile; end: number };

function applyHeaderLine(file: CodeFile, name: string, value: string): void {
  if (name === "new file mode") Object.assign(file, { status: "added", old_path: null });
  else if (name === "deleted file mode") file.status = "deleted";
  else if (name.endsWith(" from")) file.old_path = unquote(value);
  else if (name === "rename to") Object.assign(file, { status: "renamed", path: unquote(value) });
  else if (name === "copy to") Object.assign(file, { status: "copied", path: unquote(value) });
  if (name.endsWith(" mode") && (value !== "100644" || !name.includes("file")))
    file.notes.push(`${name} ${value}`);
}

/** Reads a file from its `---` and `+++` lines alone. */
export function readMarkers(lines: readonly string[], at: number): Read {
  const before = markerPath(lines[at] ?? "");
  const after = markerPath(lines[at + 1] ?? "");
  const status = before === null ? "added" : after === null ? "deleted" : "modified";
  return { file: newFile(after ?? before ?? "", { old_path: before, status }), end: at + 2 };
}

/** Reads from a `diff --git` line up to the file's first hunk. */
export function readGitHeader(lines: readonly string[], start: number): Read {
  const [, form, sides = ""] = /^diff --(\w+) (.*)/s.exec((lines[start] ?? "").trimEnd()) ?? [];
  const path = form === "git" ? sharedPath(sides) : unquote(sides);
  const file = newFile(path ?? secondPath(sides));
  let at = start + 1;
  for (; at < lines.length; at++) {
    const [, name, value = ""] = HEADER_LINE.exec(lines[at] as string) ?? [];
    if (name) applyHeaderLine(file, name, value.trimEnd());
    else if (lines[at] !== "") break;
  }
  if (startsMarkers(lines, at)) {
    const marked = readMarkers(lines, at);
    if (file.status === "modified" && (path === undefined || marked.file.status !== "modified"))
      return marked;
    return { file, end: marked.end };
  }
  if (lines[at]?.startsWith("Binary files ")) return { file: { ...file, binary: true }, end: at + 1 };
  if (lines[at]?.trimEnd() === "GIT binary patch") {
    file.binary = true;
    do at++;
    while (at < lines.length && BINARY_DATA.test(lines[at] as string));
  }
  return { file, end: at };
}

/** The line that plain `diff -r` prints for a binary file. */
export function readBinaryNotice(line: string): CodeFile | undefined {
  if (!line.startsWith("Binary files ") || !line.endsWith(" differ")) return undefined;
  const path = line.slice(line.lastIndexOf(" and ") + " and ".length, -" differ".length);
  return newFile(path.replace(/^b\//, ""), { binary: true });
}

import { type CodeFile, type CodeLine, newFile, SNIPPET_PATH, splitLines } from "../diff/code-file.js";
import { readDiff } from "../diff/parse-diff.js";
import { checkLimit, INPUT_LIMITS, type JudgeInput } from "./input.js";

const OUTSIDE_PATH = "(outside the diff)";

const addedFile = (path: string, lines: CodeLine[], notes: string[] = []): CodeFile =>
  newFile(path, { old_path: null, status: "added", notes, hunks: [{ heading: "", lines }] });

/** The files in pasted text: those of a diff and any text around it, or else one bare snippet. */
export function readPastedCode(code: string): CodeFile[] {
  const { files, outside } = readDiff(code);
  const written = outside.filter((line) => line.text.trim() !== "");
  if (written.length === 0) return files;
  if (files.length === 0) return [addedFile(SNIPPET_PATH, outside)];
  const note = "not a file: text around the diff, such as a commit message; judge only what is code in it";
  return [...files, addedFile(OUTSIDE_PATH, written, [note])];
}

function wholeFile(path: string, content: string, inDiff: boolean): CodeFile {
  if (content.includes("\0")) return newFile(path, { binary: true });
  const kind = inDiff ? "unchanged" : "added";
  const lines = splitLines(content).map(
    (text, index): CodeLine => ({ kind, number: index + 1, text, row: 0 }),
  );
  if (!inDiff) return addedFile(path, lines);
  return newFile(path, { notes: ["its whole text, for context"], hunks: [{ heading: "", lines }] });
}

export function readCode({ code = "", files = [] }: JudgeInput): CodeFile[] {
  const all = code + files.map(({ content }) => content ?? "").join("");
  checkLimit("The code has", all.length, "characters", INPUT_LIMITS.code_characters);
  checkLimit("The code has", splitLines(all).length, "lines", INPUT_LIMITS.code_lines);
  const pasted = readPastedCode(code);
  const changed = new Set(pasted.map(({ path }) => path));
  const whole = files.flatMap(({ path, content }) =>
    content ? wholeFile(path, content, changed.has(path)) : [],
  );
  return [...pasted, ...whole];
}

/** The real paths that the code touches, on both sides of a rename. */
export function changedPaths(files: readonly CodeFile[]): string[] {
  return files
    .flatMap(({ path, old_path, status }) => (status === "renamed" && old_path ? [path, old_path] : path))
    .filter((path) => path !== SNIPPET_PATH && path !== OUTSIDE_PATH);
}

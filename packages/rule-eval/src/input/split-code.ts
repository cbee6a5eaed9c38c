import type { CodeFile, CodeLine, Hunk } from "../diff/code-file.js";
import { checkLimit } from "./input.js";

/** About 12,000 tokens, which leaves room for the rule and the answer in a local model's context. */
const PART_CHARACTERS = 40_000;
/** What is left of a part for code, once a file's and a hunk's titles are repeated in it. */
const CODE_CHARACTERS = PART_CHARACTERS - 2_000;
const LONGEST_TITLE = 10_000;
const MARKS = { added: "+", removed: "-", unchanged: " " };

/** Joins neighbours into as few texts as fit. It never cuts an item. */
function pack(items: readonly string[], limit: number): string[] {
  const packed: string[] = [];
  for (const item of items) {
    const last = packed.at(-1);
    if (last !== undefined && last.length + item.length < limit)
      packed[packed.length - 1] = `${last}\n${item}`;
    else packed.push(item);
  }
  return packed;
}

/** A line too long for a part, as in minified code, is shown in pieces under the same number. */
function showLine({ kind, number, text }: CodeLine, file: CodeFile): string[] {
  const shown = kind === "removed" && file.status !== "deleted" ? "" : String(number);
  const gutter = `${MARKS[kind]}${shown.padStart(5)} | `;
  if (text.length <= CODE_CHARACTERS) return [gutter + text];
  return (text.match(new RegExp(`.{1,${CODE_CHARACTERS / 2}}`, "gsu")) ?? []).map((piece) => gutter + piece);
}

function showHunk({ heading, lines }: Hunk, file: CodeFile): string[] {
  const title = `@@ ${heading}`.trimEnd();
  const shown = lines.flatMap((line) => showLine(line, file));
  return pack(shown, CODE_CHARACTERS).map((text, index) => `${index === 0 ? title : "@@"}\n${text}`);
}

export function fileTitle({ path, old_path, status, binary, notes }: CodeFile): string {
  const moved = status === "renamed" || status === "copied";
  const facts = [moved ? `${status} from ${JSON.stringify(old_path)}` : status, ...notes];
  if (binary) facts.push("binary, so its content is not shown");
  return `FILE ${JSON.stringify(path)} (${facts.join("; ")})`;
}

function showFile(file: CodeFile): string[] {
  const title = fileTitle(file);
  checkLimit("A file's name and header have", title.length, "characters", LONGEST_TITLE);
  const hunks = file.hunks.flatMap((hunk) => showHunk(hunk, file));
  const pieces = pack(hunks, CODE_CHARACTERS);
  return pieces.length === 0 ? [title] : pieces.map((text) => `${title}\n${text}`);
}

/** Numbers the lines and splits them into parts: between files if it can, else hunks, else lines. */
export function splitCode(files: readonly CodeFile[]): string[] {
  return pack(files.flatMap(showFile), PART_CHARACTERS);
}

import type { CodeFile, CodeLine, Hunk } from "./code-file.js";

const RANGES = /^(@{2,9}) -(\d{1,9})(?:,(\d{1,9}))? (?:-[\d,]+ ){0,7}\+(\d{1,9})(?:,(\d{1,9}))? \1 ?(.*)/;
const FILE_START = /^diff --(?:git|cc|combined) /;

export const startsFile = (line: string): boolean => FILE_START.test(line);
export const hasRanges = (line: string): boolean => RANGES.test(line);
/** People and models also write a bare `@@`. */
export const startsHunk = (line = ""): boolean => /^@@+(?: |$)/.test(line);

export function startsMarkers(lines: readonly string[], at: number): boolean {
  return (
    Boolean(lines[at]?.startsWith("--- ") && lines[at + 1]?.startsWith("+++ ")) && startsHunk(lines[at + 2])
  );
}

function kindOf(marks: string): CodeLine["kind"] {
  if (marks.includes("-")) return "removed";
  return marks.includes("+") ? "added" : "unchanged";
}

/** Once the counts are used up, only what still looks like a change belongs to the hunk. */
function continuesPastCounts(lines: readonly string[], at: number): boolean {
  const line = lines[at] ?? "";
  const isMailSignature = /^-- ?$/.test(line) && /^\d/.test(lines[at + 1] ?? "");
  return /^[-+ ]/.test(line) && !isMailSignature && !startsMarkers(lines, at);
}

/**
 * Reads the hunk whose header is at `start`. Its counts settle what is ambiguous, but are not trusted to end
 * it, since a pasted diff has often been edited.
 */
export function readHunk(
  lines: readonly string[],
  start: number,
  file: CodeFile,
): { hunk: Hunk; end: number } {
  const ranges = RANGES.exec(lines[start] ?? "");
  // A merge's diff has a column of marks for each parent.
  const columns = (ranges?.[1]?.length ?? 2) - 1;
  const deleted = file.status === "deleted";
  let oldLeft = ranges && columns === 1 ? Number(ranges[3] ?? 1) : 0;
  let newLeft = ranges ? Number(ranges[5] ?? 1) : 0;
  const following = (file.hunks.at(-1)?.lines.at(-1)?.number ?? 0) + 1;
  let number = ranges ? Math.max(1, Number(ranges[deleted ? 2 : 4])) : following;
  const hunk: Hunk = { heading: ranges?.[6] ?? "", lines: [] };

  let blanksEnd = start;
  let at = start + 1;
  for (; at < lines.length; at++) {
    const line = lines[at] as string;
    if (line.startsWith("\\ ")) continue;
    if (startsFile(line) || startsHunk(line)) break;
    if (oldLeft > 0 || newLeft > 0) {
      // Removing "-- a" and adding "++ b" looks like a file's markers, but then the counts end right there.
      if (startsMarkers(lines, at) && !(oldLeft === 1 && newLeft === 1)) break;
    } else {
      blanksEnd = Math.max(blanksEnd, at);
      while (lines[blanksEnd] === "") blanksEnd++;
      if (!continuesPastCounts(lines, blanksEnd)) break;
    }
    const marks = /^[-+ ]/.test(line) ? line.slice(0, columns) : "";
    const kind = kindOf(marks);
    hunk.lines.push({ kind, number, text: line.slice(marks.length), row: at + 1 });
    if (kind !== "added") oldLeft--;
    if (kind !== "removed") newLeft--;
    if (kind !== "removed" || deleted) number++;
  }
  return { hunk, end: at };
}

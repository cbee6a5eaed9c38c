import type { CodeFile, CodeLine } from "../diff/code-file.js";

/** One side of a hunk with its white space taken out, since models re-indent and re-wrap what they quote. */
export interface Stretch {
  file: CodeFile;
  lines: CodeLine[];
  text: string;
  /** Where each line ends in `text`. */
  ends: number[];
}

export interface Found {
  stretch: Stretch;
  lines: CodeLine[];
}

const squeeze = (text: string): string => text.replace(/\s+/g, "");

function toStretch(file: CodeFile, lines: CodeLine[]): Stretch {
  let text = "";
  const ends = lines.map((line) => {
    text += squeeze(line.text);
    return text.length;
  });
  return { file, lines, text, ends };
}

/** The new side of every hunk, and the old side of those that remove something. */
export function stretchesOf(files: readonly CodeFile[]): Stretch[] {
  return files.flatMap((file) =>
    file.hunks.flatMap(({ lines }) => {
      const after = lines.filter(({ kind }) => kind !== "removed");
      const sides =
        after.length < lines.length ? [after, lines.filter(({ kind }) => kind !== "added")] : [after];
      return sides.map((side) => toStretch(file, side));
    }),
  );
}

function occurrences(stretch: Stretch, wanted: string): Found[] {
  const { text, ends, lines } = stretch;
  const found: Found[] = [];
  let first = 0;
  for (let at = text.indexOf(wanted); at >= 0; at = text.indexOf(wanted, ends[first])) {
    while ((ends[first] as number) <= at) first++;
    let last = first;
    while ((ends[last] as number) < at + wanted.length) last++;
    found.push({ stretch, lines: lines.slice(first, last + 1) });
  }
  return found;
}

/** Every place that holds the snippet: as quoted or, failing that, without the marks and numbers we added. */
export function findSnippet(stretches: readonly Stretch[], snippet: string): Found[] {
  for (const form of [snippet, snippet.replace(/^[-+ ]?[ \d]{0,12}\| ?|^[-+]/gm, "")]) {
    const wanted = squeeze(form);
    const found = wanted === "" ? [] : stretches.flatMap((stretch) => occurrences(stretch, wanted));
    if (found.length > 0) return found;
  }
  return [];
}

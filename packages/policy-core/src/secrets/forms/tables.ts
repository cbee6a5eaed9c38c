import { matchAt, type Span } from "../spans.js";
import { isSecretUnder } from "../values.js";
import type { Named } from "./assignments.js";

const HEADINGS = /^[\w "|,;\t-]+$/;
const REST_OF_HEADINGS = /[\w "|,;\t-]{0,300}(?=\r?\n)/y;
const ROW = /\r?\n.+/y;
const CELLS: Record<string, RegExp> = {
  ",": /(?:"[^"]*"|[^,])*,?/g,
  ";": /(?:"[^"]*"|[^;])*;?/g,
  "\t": /[^\t]*\t?/g,
  "|": /[^|]*\|?/g,
};

/**
 * Where the name heads a column of CSV, Markdown or a database's output: that column's cells,
 * and where the table ends.
 */
export function columnBelow({
  text,
  name,
  meaning,
  start,
  end,
}: Named): { cells: Span[]; end: number } | undefined {
  const right = matchAt(REST_OF_HEADINGS, text, end);
  if (right === undefined) return undefined;
  const left =
    text
      .slice(Math.max(0, start - 300), start)
      .split("\n")
      .at(-1) ?? "";
  const delimiter = /^"? *([,;\t|])/.exec(right)?.[1] ?? /([,;\t|]) *"?$/.exec(left)?.[1] ?? "";
  const cell = CELLS[delimiter];
  const headings = left + name + right;
  // A list of names in code is indented, spaced after its commas, or ends in one.
  if (!cell || !HEADINGS.test(headings) || (delimiter !== "|" && /^\s|[,;] |[,;]$/.test(headings)))
    return undefined;

  const column = left.split(delimiter).length - 1;
  const width = headings.match(cell)?.length;
  const spans: Span[] = [];
  let position = end + right.length;
  for (
    let row = matchAt(ROW, text, position);
    row;
    position += row.length, row = matchAt(ROW, text, position)
  ) {
    if (/^[\s|:+-]+$/.test(row)) continue;
    const cells = row.length > 16_384 ? [] : (row.match(cell) ?? []);
    const written = cells[column] ?? "";
    const value = (written.endsWith(delimiter) ? written.slice(0, -1) : written)
      .trim()
      .replace(/^"(.*)"$/, "$1");
    if (Math.abs(cells.length - (width ?? 0)) > 1 || !row.includes(delimiter)) break;
    const offset = position + cells.slice(0, column).join("").length + written.indexOf(value);
    if (isSecretUnder(name, meaning, value)) spans.push({ start: offset, end: offset + value.length });
  }
  return { cells: spans, end: position };
}

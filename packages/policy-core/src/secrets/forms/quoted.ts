import { matchAt, type Span } from "../spans.js";

/** A quote may be escaped, as in JSON within a shell command, or curled by an editor. */
const OPENING = /(?:[bfru$](?=["']))?(?:"""|'''|\\{0,15}["'`]|[“‘]|&quot;)/y;
const CURLED: Record<string, string> = { "“": "”", "‘": "’" };
const LONGEST = 16_384;

/** What is inside the quotes that open at a position. If they never close, the rest of the line. */
export function quotedAt(text: string, position: number): Span | undefined {
  const opening = matchAt(OPENING, text, position);
  if (!opening) return undefined;
  const closing = CURLED[opening] ?? opening.replace(/^[bfru$]/, "");
  const start = position + opening.length;
  const rest = text.slice(start, start + (CURLED[opening] ? 200 : LONGEST));
  let length = rest.indexOf(closing);
  while (length > 0 && isEscaped(rest, length)) length = rest.indexOf(closing, length + 1);
  if (length < 0)
    length = matchAt(/.*/y, CURLED[opening] ? rest : text, CURLED[opening] ? 0 : start)?.length ?? 0;
  return { start, end: start + length };
}

function isEscaped(text: string, position: number): boolean {
  let first = position;
  while (text[first - 1] === "\\") first--;
  return (position - first) % 2 === 1;
}

const SHELL_WORD = /(?:\\[^"'n\\]|[^\s"'`\\;&|)]|[;&|)](?![\s;&|)]|$)){1,1000}/y;

/** One argument of a command, without its quotes. */
export function argumentAt(text: string, position: number): Span {
  return (
    quotedAt(text, position) ?? {
      start: position,
      end: position + (matchAt(SHELL_WORD, text, position)?.length ?? 0),
    }
  );
}

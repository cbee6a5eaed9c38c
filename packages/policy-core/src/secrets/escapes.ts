import { NO_SPANS, type Span, spansOf, type TextFinder } from "./spans.js";

const ESCAPE = /\\(?:["\\/nrt]|u[\da-fA-F]{4})/g;
const UNESCAPED_END = /(?<!\\)(?:\\\\)*"|\n|$/g;
const MOST_LEVELS = 4;

/**
 * Searches each stretch between quotes that holds JSON's escapes again without them. A message often quotes JSON that itself
 * holds a file or more JSON, where `\n` and `\\\"` hide the forms.
 */
export function findUnescaped(text: string, find: TextFinder, level = 1): readonly Span[] {
  if (level > MOST_LEVELS || !text.includes("\\")) return NO_SPANS;
  let next = 0;
  return [...text.matchAll(UNESCAPED_END)].flatMap(({ 0: ending, index }) => {
    const offset = next;
    next = index + ending.length;
    const stretch = text.slice(offset, ending === "" ? next : next - 1);
    const escapes = spansOf(ESCAPE, stretch);
    if (escapes.length === 0) return NO_SPANS;
    const plain = stretch.replace(ESCAPE, (written) => JSON.parse(`"${written}"`));
    const spans = find(plain).concat(findUnescaped(plain, find, level + 1));
    if (spans.length === 0) return NO_SPANS;
    const positions = positionsIn(stretch, escapes);
    return spans.map(({ start, end }) => ({
      start: offset + (positions[start] ?? 0),
      end: offset + (positions[end] ?? stretch.length),
    }));
  });
}

/** Where each character of the unescaped stretch starts in the stretch as written. */
function positionsIn(stretch: string, escapes: readonly Span[]): number[] {
  const positions: number[] = [];
  for (let position = 0, next = 0; position < stretch.length; ) {
    positions.push(position);
    position = escapes[next]?.start === position ? (escapes[next++]?.end ?? 0) : position + 1;
  }
  return positions;
}

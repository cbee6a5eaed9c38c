/** The part of a text from `start` up to, but not including, `end`. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Gives the spans in any order. They may overlap. */
export type TextFinder = (text: string) => readonly Span[];

export const NO_SPANS: readonly Span[] = [];

/**
 * What `read` makes of each match of a global pattern. The search goes on after the span that it gives.
 * Most texts are short and hold nothing, so this neither copies the pattern nor makes a list for them.
 */
export function spansOf(
  pattern: RegExp,
  text: string,
  read: (match: RegExpExecArray) => Span | undefined = wholeMatch,
): readonly Span[] {
  let spans: Span[] | undefined;
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const span = read(match);
    if (!span || span.end <= span.start) continue;
    spans ??= [];
    spans.push(span);
    pattern.lastIndex = Math.max(pattern.lastIndex, span.end);
  }
  return spans ?? NO_SPANS;
}

export function wholeMatch(match: RegExpExecArray): Span {
  return { start: match.index, end: match.index + match[0].length };
}

/** What a sticky pattern matches at a position. */
export function matchAt(pattern: RegExp, text: string, position: number): string | undefined {
  pattern.lastIndex = position;
  return pattern.exec(text)?.[0];
}

export function findWithAll(finders: readonly TextFinder[], text: string): readonly Span[] {
  let spans = NO_SPANS;
  for (const find of finders) {
    const found = find(text);
    if (found.length > 0) spans = spans.concat(found);
  }
  return spans;
}

/** In order, with those that overlap joined. */
export function mergeSpans(spans: readonly Span[]): Span[] {
  const merged: { start: number; end: number }[] = [];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && start < last.end) last.end = Math.max(last.end, end);
    else if (end > start) merged.push({ start, end });
  }
  return merged;
}

export function replaceSpans(text: string, spans: readonly Span[], replacement: string): string {
  let replaced = "";
  let position = 0;
  for (const { start, end } of mergeSpans(spans)) {
    replaced += text.slice(position, start) + replacement;
    position = end;
  }
  return replaced + text.slice(position);
}

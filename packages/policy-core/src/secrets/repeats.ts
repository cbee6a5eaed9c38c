import { NO_SPANS, type Span, type TextFinder } from "./spans.js";

declare function atob(text: string): string;
declare function btoa(text: string): string;

/** Shorter values occur in ordinary text by chance. */
const SHORTEST = 4;
/** A value shorter than this is a repeat only as a whole word. */
const SHORTEST_WITHIN_A_WORD = 8;
const STARTS = 4096;
/** How many times over a text may be compared before it counts as a repeat as a whole. It keeps the search linear. */
const MOST_WORK = 64;

/** Enough to know a value again: a number made of its first characters, its length, and its digest. */
export type Fingerprint = readonly [start: number, length: number, digest: string];

export type Digest = (text: string) => string;

/** Of the four characters up to and including the next one: each shift pushes an older one out. */
const roll = (start: number, code: number): number => ((start << 3) ^ code) & (STARTS - 1);

/** Covers each value as it is, and as it would be written in JSON, a URL or base64. */
export function fingerprintsOf(values: Iterable<string>, digest: Digest): Fingerprint[] {
  const spellings = new Set<string>();
  for (const value of values) {
    if (value.length < SHORTEST) continue;
    for (const part of partsOf(value)) for (const spelling of spellingsOf(part)) spellings.add(spelling);
  }
  return [...spellings]
    .filter(({ length }) => length >= SHORTEST)
    .map((text) => [
      [0, 1, 2, 3].reduce((start, at) => roll(start, text.charCodeAt(at)), 0),
      text.length,
      digest(text),
    ]);
}

/** A header's value holds the secret, which may be repeated without the rest. */
function partsOf(value: string): string[] {
  const credential = /^(?:[A-Za-z-]{3,10} )?(\S{8,})$/.exec(value)?.[1] ?? value;
  const login = /^[A-Za-z\d+/]{8,400}={0,2}$/.test(credential) ? attempt(atob, credential) : "";
  const password = /^[!-9;-~]+:([ -~]+)$/.exec(login)?.[1] ?? "";
  const cookies = /^[\w.-]+=[^=]/.test(value)
    ? value.split(/; ?/).map((pair) => pair.slice(pair.indexOf("=") + 1))
    : [];
  const digits = /^[\d -]+$/.test(value) ? value.replace(/\D/g, "") : "";
  const isHeader = /^(?:bearer|basic|token|api-?key|bot) /i.test(value);
  const parts = [value.trim(), isHeader ? credential : "", password, digits];
  return [...parts, ...cookies.filter(({ length }) => length >= SHORTEST_WITHIN_A_WORD)].filter(Boolean);
}

function spellingsOf(text: string): string[] {
  const base64 = text.length < SHORTEST_WITHIN_A_WORD ? "" : attempt(btoa, text).replace(/==?$/, "");
  if (/^[\w.-]+$/.test(text)) return [text, base64];
  const encoded = attempt(encodeURIComponent, text);
  const escaped = JSON.stringify(text).slice(1, -1);
  const unescaped = text.includes("\\") ? attempt(JSON.parse, `"${text}"`) : "";
  return [
    text,
    base64,
    escaped,
    unescaped,
    encoded,
    encoded.replaceAll("%20", "+"),
    attempt(decodeURIComponent, text),
  ];
}

function attempt(convert: (text: string) => string, text: string): string {
  try {
    return convert(text);
  } catch {
    return "";
  }
}

/** Finds the values that the fingerprints were made of, given the same `digest`. */
export function repeatFinder(fingerprints: readonly Fingerprint[], digest: Digest): TextFinder {
  const digests = new Set(fingerprints.map((fingerprint) => fingerprint[2]));
  const lengthsByStart: (number[] | undefined)[] = new Array(STARTS);
  for (const [start, length] of fingerprints.toSorted((a, b) => b[1] - a[1])) {
    lengthsByStart[start] ??= [];
    if (lengthsByStart[start].at(-1) !== length) lengthsByStart[start].push(length);
  }

  return (text) => {
    let spans: Span[] | undefined;
    let work = MOST_WORK * text.length + 4096;
    for (let last = 0, rolled = 0; last < text.length; last++) {
      rolled = roll(rolled, text.charCodeAt(last));
      const lengths = lengthsByStart[rolled];
      const start = last + 1 - SHORTEST;
      if (lengths === undefined || start < 0) continue;
      for (const length of lengths) {
        const end = start + length;
        if (end <= (spans?.at(-1)?.end ?? 0)) break;
        work -= end > text.length ? 1 : length;
        if (work < 0) return [{ start: 0, end: text.length }];
        if (end > text.length || (length < SHORTEST_WITHIN_A_WORD && !isWholeWord(text, start, end)))
          continue;
        if (!digests.has(digest(text.slice(start, end)))) continue;
        spans ??= [];
        spans.push({ start, end });
      }
    }
    return spans ?? NO_SPANS;
  };
}

function isWholeWord(text: string, start: number, end: number): boolean {
  const isMask = text[start - 1] === "[" && /^masked]/.test(text.slice(start, end + 1));
  return !isMask && !/[A-Za-z\d]/.test((text[start - 1] ?? "") + (text[end] ?? ""));
}

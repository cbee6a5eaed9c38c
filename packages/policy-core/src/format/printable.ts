// Control characters, line separators, and the marks that make text run the other way.
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
const SHORT_ESCAPES: Readonly<Record<string, string>> = { "\n": "\\n", "\r": "\\r", "\t": "\\t" };

/** The character as JSON would escape it. */
function escaped(character: string): string {
  return SHORT_ESCAPES[character] ?? `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** Users' text as one line that cannot move a cursor, recolour a terminal or pose as our own output. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, escaped);
}

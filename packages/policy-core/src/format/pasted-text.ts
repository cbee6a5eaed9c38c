import { quote } from "./json-values.js";

// Joiners and variation selectors are part of a word in some scripts and of emoji, so they stay after those.
const INVISIBLE =
  /(?<![^\0-\x7f])\p{Default_Ignorable_Code_Point}+|[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]/gu;
const ODD_SPACE = /(?! )\p{Zs}/gu;
// A lone single quote may be an apostrophe, but a lone double one is half of a list in quotes.
const QUOTES = /^['‘‚‹`´](.+)['’‘›`´]$|^["“”„«「](.+?)["“”»」]?$|^([^"“”„«「]+)["“”»」]$/s;
const DOUBLE_QUOTE = /["“”„«»]/;

/** A text with what cannot be seen in it written out, such as `\u200b`. */
export const showUnseen = (text: string): string =>
  text.replace(
    /(?! )[\p{Zs}\p{Default_Ignorable_Code_Point}]/gu,
    (character) => `\\u${(character.codePointAt(0) as number).toString(16).padStart(4, "0")}`,
  );

export const reveal = (text: string): string => showUnseen(quote(text));

/** A text without the quotes, outer spaces and invisible characters that come with pasting it. */
export function unpaste(text: string): string {
  const visible = text.replace(INVISIBLE, "").replace(ODD_SPACE, " ").trim();
  const [, single, double, half] = QUOTES.exec(visible) ?? [];
  const inner = single ?? double ?? half;
  return (inner === undefined || DOUBLE_QUOTE.test(inner) ? visible : inner.trim()) || text;
}

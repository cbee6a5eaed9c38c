const WORD = /[\p{L}\p{N}_]/u;
const LETTER_OR_DIGIT = /[\p{L}\p{N}]/u;
const JOINERS = ".-+@/";

/** Whether the characters beside a value, the nearest first, make it part of something longer. */
const continues = ([next = "", beyond = ""]: readonly string[]): boolean =>
  WORD.test(next) || (next !== "" && JOINERS.includes(next) && LETTER_OR_DIGIT.test(beyond));

/** What is looked for: an address counts with or without its scheme and its last slash. */
export const asMentioned = (value: string): string => value.replace(/^https?:\/\//i, "").replace(/\/$/, "");

/**
 * Whether a value occurs whole in a text.
 *
 * @example occursWhole("bob@a.co", "Write to bob@a.co.") // true, and false in "jim.bob@a.co"
 */
export function occursWhole(value: string, text: string): boolean {
  for (let at = text.indexOf(value); at >= 0; at = text.indexOf(value, at + 1)) {
    const end = at + value.length;
    // Four code units hold two characters of any plane.
    const before = [...text.slice(Math.max(0, at - 4), at)].reverse();
    if (!continues(before) && !continues([...text.slice(end, end + 4)])) return true;
  }
  return false;
}

import { RE2JS } from "re2js";
import { messageOf } from "../format/json-values.js";
import { LIMITS } from "../format/limits.js";

/** Why a text cannot be the pattern of `matches`. */
export function patternFault(pattern: string): string | undefined {
  if (pattern.length > LIMITS.patternLength) return `is longer than ${LIMITS.patternLength} characters`;
  try {
    const tooLarge = RE2JS.compile(pattern).programSize() > LIMITS.patternInstructions;
    return tooLarge ? "repeats too much. Lower the counts in its braces" : undefined;
  } catch (error) {
    const hint = /\(\?<?[=!]|\\[1-9]/.test(pattern) ? ". RE2 has no look-around and no back-references" : "";
    return `is not an RE2 pattern (${messageOf(error).replace("error parsing regexp: ", "")})${hint}`;
  }
}

/** The size of a valid pattern once compiled. With no counts in braces, that is about its length. */
export const instructionsOf = (pattern: string): number =>
  pattern.includes("{") ? RE2JS.compile(pattern).programSize() : pattern.length;

/** Searches a text in time that grows in line with its length, whatever the pattern. */
export function searchFor(pattern: string, ignoreCase: boolean): (text: string) => boolean {
  let compiled: RE2JS | undefined;
  return (text) => {
    compiled ??= RE2JS.compile(pattern, ignoreCase ? RE2JS.CASE_INSENSITIVE : 0);
    return compiled.test(text);
  };
}

/** Texts that a pattern is likely to match, one for each alternative: groups, classes and repeats at their simplest. */
export function patternSamples(pattern: string): string[] {
  const escapes: Record<string, string> = {
    d: "1",
    w: "a",
    s: " ",
    S: "a",
    D: "a",
    W: " ",
    b: "",
    A: "",
    z: "",
  };
  const tokens = /(\\.|\[(?:\\.|[^\]])+\]|[^\\])([*?+]|\{(\d{1,2})(?:,\d*)?\})?\??/gs;
  const simplest = (_: string, token: string, repeat?: string, times?: string): string => {
    let text = token === "^" || token === "$" ? "" : token;
    if (token.startsWith("[")) text = token[1] === "^" ? "x" : token.slice(1, token[1] === "\\" ? 3 : 2);
    if (text.startsWith("\\")) text = escapes[text.charAt(1)] ?? text.charAt(1);
    return text.repeat(repeat === "*" || repeat === "?" ? 0 : Number(times ?? 1));
  };
  return pattern
    .replace(/\(\?[a-zA-Z]+\)/g, "")
    .replace(/(?<!\\)\((?:\?:)?([^()|]*)[^()]*\)([*?]?)\+?/g, (_, first: string, optional: string) =>
      optional ? "" : first,
    )
    .split("|")
    .map((alternative) => alternative.replace(tokens, simplest));
}

import { type Span, spansOf } from "../spans.js";

const LOCAL_PART = /[\p{L}\p{N}._%+'-]/u;
/** From the `@`, since searching for what comes before it would take time with the square of a long word. */
const DOMAIN = /(?:@|%40)(?:[\p{L}\p{N}-]{1,63}\.){1,10}\p{L}{2,24}(?![\p{L}\p{N}])/gu;
const FILE_ENDING = /\.(?:png|jpe?g|gif|svg|webp|[cm]?[jt]sx?|json|css)$/i;

export function findEmails(text: string): readonly Span[] {
  return spansOf(DOMAIN, text, ({ 0: domain, index }) => {
    let start = index;
    while (start > 0 && index - start < 256 && LOCAL_PART.test(text.charAt(start - 1))) start--;
    while (start < index && ".'".includes(text.charAt(start))) start++;
    return start === index || FILE_ENDING.test(domain) ? undefined : { start, end: index + domain.length };
  });
}

/** Whole, or in groups of four as it is printed. */
const IBAN = /\b[A-Z]{2}\d{2}(?:[A-Z\d]{11,30}|(?:[ \u00a0-][A-Z\d]{4}){2,7}(?:[ \u00a0-][A-Z\d]{1,3})?)\b/gi;

function hasIbanCheckDigits(written: string): boolean {
  const iban = written.replace(/[^A-Z\d]/gi, "");
  if (iban.length < 15 || !/\d{4}/.test(iban.slice(4))) return false;
  let rest = 0;
  for (const character of iban.slice(4) + iban.slice(0, 4)) {
    const value = Number.parseInt(character, 36);
    rest = (rest * (value > 9 ? 100 : 10) + value) % 97;
  }
  return rest === 1;
}

export function findIbans(text: string): readonly Span[] {
  return spansOf(IBAN, text, ({ 0: written, index: start }) => {
    // A short word after a printed one looks like one more group.
    for (let iban = written; iban.length >= 15; iban = iban.replace(/(?:^|\W)\w*$/, ""))
      if (hasIbanCheckDigits(iban)) return { start, end: start + iban.length };
    return undefined;
  });
}

import { type Span, spansOf } from "../spans.js";

// Not within a word, an id or a decimal number. An escape such as `\n` or `%20` may come before it.
const DIGITS =
  /[2-6](?:(?<!\w.|\d[.-].)|(?<=\\[nt].|%[23][\dA-F].))\d{3}(?:\d{9,15}|([ .\u00a0-])(?:\d{4}\1\d{4}\1\d{4}(?:\1\d{3})?|\d{6}\1\d{4,5}))(?!\w|[.-]\d)/g;

/** The first digits and the lengths that the card networks issue. One in ten other numbers has a right check digit. */
const ISSUED = /^(?:(?:4\d|5[0-8]|2[2-7]|35|6\d)\d{14}|3[47]\d{13}|3[068]\d{12}|4\d{12}|62\d{17})$/;

function isCardNumber(written: string): boolean {
  const digits = written.replace(/\D/g, "");
  if (!ISSUED.test(digits) && !(written.length === 23 && /^[46]/.test(digits))) return false;
  let sum = 0;
  for (let place = 0; place < digits.length; place++) {
    const digit = Number(digits[digits.length - 1 - place]) * (place % 2 === 0 ? 1 : 2);
    sum += digit > 9 ? digit - 9 : digit;
  }
  return sum % 10 === 0;
}

function read({ 0: written, index: start }: RegExpExecArray): Span | undefined {
  // A fifth group of three digits is either the end of a long number or the security code after it.
  const number = [written, written.slice(0, 19)].find(isCardNumber);
  return number ? { start, end: start + number.length } : undefined;
}

export function findCardNumbers(text: string): readonly Span[] {
  return spansOf(DIGITS, text, read);
}

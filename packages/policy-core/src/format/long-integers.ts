// A JavaScript number holds whole numbers exactly only up to 2^53, and `JSON.parse` rounds longer ones in silence.

const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"?|-?\d[\d.eE+-]*/g;

const isLong = (token: string): boolean => /^-?\d{16,}$/.test(token) && !Number.isSafeInteger(Number(token));

/** Says which whole number in a JSON text would lose digits if it were parsed, if any would. */
export function longIntegerProblem(json: string): string | undefined {
  if (!/\d{16}/.test(json)) return undefined;
  for (const [token] of json.matchAll(STRING_OR_NUMBER)) {
    if (isLong(token))
      return `The number ${token.slice(0, 40)} is too long to keep exactly. Put it in quotes.`;
  }
  return undefined;
}

/** The same JSON text, with each such number as a string of its digits. */
export const quoteLongIntegers = (json: string): string =>
  /\d{16}/.test(json)
    ? json.replace(STRING_OR_NUMBER, (token) => (isLong(token) ? `"${token}"` : token))
    : json;

/** Whether parsed JSON has a number that may have been rounded, and would be passed on as if it were exact. */
export const holdsLongInteger = (value: unknown): boolean =>
  longIntegerProblem(JSON.stringify(value) ?? "") !== undefined;

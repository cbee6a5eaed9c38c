/** The fixed pieces between a pattern's wildcards: `["a"]` is exactly "a", and `["a", ""]` starts with it. */
export type Pieces = readonly string[];

/**
 * Matches a whole text against a pattern whose only special character is `*`. It never backtracks.
 *
 * @example compileGlob("refund_*")("refund_order") // true
 */
export function compileGlob(pattern: string): (text: string) => boolean {
  const [start = "", ...middle] = pattern.split("*");
  const end = middle.pop();
  if (end === undefined) return (text) => text === pattern;
  if (end === "" && middle.length === 0) return (text) => text.startsWith(start);

  return (text) => {
    if (!text.startsWith(start) || !text.endsWith(end)) return false;
    let position = start.length;
    for (const piece of middle) {
      position = text.indexOf(piece, position);
      if (position < 0) return false;
      position += piece.length;
    }
    return position <= text.length - end.length;
  };
}

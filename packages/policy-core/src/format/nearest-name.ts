/**
 * Edits between two texts, counting a swap of neighbours as one. Gives up once it must exceed `limit`, which
 * keeps a hint quick in a large catalog. The damerau-levenshtein package does not, and leven counts a swap as two.
 */
function editDistance(from: string, to: string, limit: number): number {
  if (Math.abs(from.length - to.length) > limit) return limit + 1;
  let twoBack: number[] = [];
  let previous = Array.from({ length: to.length + 1 }, (_, column) => column);
  const at = (cells: number[], column: number): number => cells[column] as number;

  for (let row = 1; row <= from.length; row++) {
    const current = [row];
    for (let column = 1; column <= to.length; column++) {
      const replace = at(previous, column - 1) + (from[row - 1] === to[column - 1] ? 0 : 1);
      const swapped =
        row > 1 && column > 1 && from[row - 1] === to[column - 2] && from[row - 2] === to[column - 1];
      const swap = swapped ? at(twoBack, column - 2) + 1 : replace;
      current.push(Math.min(replace, swap, at(previous, column) + 1, at(current, column - 1) + 1));
    }
    if (Math.min(...current) > limit) return limit + 1;
    [twoBack, previous] = [previous, current];
  }
  return at(previous, to.length);
}

const simplify = (name: string): string => name.toLowerCase().replace(/[-_\s]/g, "");

/**
 * The name that was most likely meant, or undefined if none is close. Letter case and separators count for nothing.
 *
 * @example nearestName("startsWith", ["starts_with", "ends_with"]) // "starts_with"
 */
export function nearestName<Name extends string>(name: string, names: Iterable<Name>): Name | undefined {
  const wanted = simplify(name);
  let limit = Math.min(4, Math.max(1, Math.floor(wanted.length / 3)));
  let nearest: Name | undefined;
  for (const candidate of names) {
    if (candidate.toLowerCase() === name.toLowerCase()) return candidate;
    const distance = editDistance(wanted, simplify(candidate), limit);
    if (distance <= limit) [nearest, limit] = [candidate, distance - 1];
  }
  return nearest;
}

import type { Pieces } from "../../format/glob.js";
import type { Budget } from "../search/budget.js";

export function matchesPieces(pieces: Pieces, text: string): boolean {
  const head = pieces[0] ?? "";
  if (pieces.length === 1) return text === head;
  const tail = pieces.at(-1) ?? "";
  if (!text.startsWith(head) || !text.endsWith(tail)) return false;
  let position = head.length;
  for (let index = 1; index < pieces.length - 1; index++) {
    const piece = pieces[index] ?? "";
    const at = text.indexOf(piece, position);
    if (at < 0) return false;
    position = at + piece.length;
  }
  return position <= text.length - tail.length;
}

/**
 * A text that matches every wanted pattern and no unwanted one, or undefined if there is none.
 *
 * The wanted pieces, joined by a character that no pattern mentions, match as little else as a text
 * can. That settles all but a few cases, in which the order or overlap of pieces matters.
 */
export function solveGlobs(
  wanted: readonly Pieces[],
  unwanted: readonly Pieces[],
  budget: Budget,
): string | undefined {
  const fits = (text: string): boolean => {
    budget.spend(wanted.length + unwanted.length);
    return (
      wanted.every((each) => matchesPieces(each, text)) && !unwanted.some((each) => matchesPieces(each, text))
    );
  };
  const exact = wanted.find((pieces) => pieces.length === 1)?.[0];
  if (exact !== undefined) return fits(exact) ? exact : undefined;

  const forced = forcedPieces(wanted);
  if (!forced) return undefined;
  const readable = (forced.length === 2 ? ["example", ""] : ["", "-"])
    .map((filler) => forced.join(filler))
    .find(fits);
  if (readable !== undefined) return readable;

  const filler = unusedCharacter([...wanted, ...unwanted]);
  const barest = forced.join(filler);
  const obstacles = unwanted.filter((pieces) => matchesPieces(pieces, barest));
  if (obstacles.length === 0) return barest;
  if (wanted.length <= 1 || obstacles.some((pieces) => pieces.filter(Boolean).length <= 1)) return undefined;
  return walkTogether(wanted, unwanted, filler, budget);
}

/** The head, middle pieces and tail that any match must hold; undefined if heads or tails disagree. */
function forcedPieces(wanted: readonly Pieces[]): Pieces | undefined {
  let head = "";
  let tail = "";
  for (const pieces of wanted) {
    const [first = "", last = ""] = [pieces[0], pieces.at(-1)];
    if (first.startsWith(head)) head = first;
    else if (!head.startsWith(first)) return undefined;
    if (last.endsWith(tail)) tail = last;
    else if (!tail.endsWith(last)) return undefined;
  }
  return [head, ...wanted.flatMap((pieces) => pieces.slice(1, -1)), tail];
}

function unusedCharacter(patterns: readonly Pieces[]): string {
  const used = new Set(patterns.flat().join("").split(""));
  let character = [..."xzq0123456789"].find((each) => !used.has(each));
  for (let code = 0x4e00; character === undefined; code++) {
    if (!used.has(String.fromCharCode(code))) character = String.fromCharCode(code);
  }
  return character;
}

/** A breadth-first walk of all the patterns' automata at once, which yields the shortest text. */
function walkTogether(
  wanted: readonly Pieces[],
  unwanted: readonly Pieces[],
  filler: string,
  budget: Budget,
): string | undefined {
  const patterns = [...wanted, ...unwanted].map(toTokens);
  const alphabet = new Set([...patterns.flat().filter((token) => token !== WILDCARD), filler]);
  const queue = [{ text: "", states: patterns.map((tokens) => withSkips(tokens, [0])) }];
  const seen = new Set<string>();
  for (const { text, states } of queue) {
    if (patterns.every((tokens, index) => states[index]?.includes(tokens.length) === index < wanted.length))
      return text;
    for (const character of alphabet) {
      budget.spend(20 * patterns.length);
      const next = patterns.map((tokens, index) => advance(tokens, states[index] ?? [], character));
      const key = next.join("|");
      if (seen.has(key) || next.some((positions, index) => index < wanted.length && positions.length === 0))
        continue;
      seen.add(key);
      queue.push({ text: text + character, states: next });
    }
  }
  return undefined;
}

/** Tokens are single characters, so the empty string is free to stand for a wildcard. */
const WILDCARD = "";

const toTokens = (pieces: Pieces): string[] =>
  pieces.flatMap((piece, index) => (index === 0 ? piece.split("") : [WILDCARD, ...piece.split("")]));

function withSkips(tokens: readonly string[], positions: readonly number[]): number[] {
  const reached = new Set(positions);
  for (const position of reached) if (tokens[position] === WILDCARD) reached.add(position + 1);
  return [...reached].sort((a, b) => a - b);
}

function advance(tokens: readonly string[], positions: readonly number[], character: string): number[] {
  const next = positions.flatMap((position) => {
    if (tokens[position] === WILDCARD) return [position];
    return tokens[position] === character ? [position + 1] : [];
  });
  return withSkips(tokens, next);
}

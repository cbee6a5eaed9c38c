import { type CodeFile, type CodeLine, SNIPPET_PATH } from "../diff/code-file.js";
import { readPastedCode } from "../input/read-code.js";
import type { ClaimedLocation } from "./answer.js";
import { type Found, findSnippet, type Stretch, stretchesOf } from "./find-snippet.js";
import type { Location } from "./judgement.js";

const LONGEST_SNIPPET = 2_000;

const isNamed = ({ path }: CodeFile, claim: ClaimedLocation): boolean =>
  path === SNIPPET_PATH || path === claim.file_path || path === claim.file_path.replace(/^[ab.]\//, "");

const within = (lines: readonly CodeLine[], start: number, end: number): CodeLine[] =>
  lines.filter(({ number }) => number >= start && number <= end);

/** Lower is better: the named file first, then the very line, then changed lines, then the nearest. */
function misfit({ stretch, lines }: Found, claim: ClaimedLocation): number {
  const distance = Math.abs((lines[0] as CodeLine).number - claim.start_line);
  const changed = lines.some(({ kind }) => kind !== "unchanged");
  return (
    (isNamed(stretch.file, claim) ? 0 : 1e13) +
    (distance === 0 || changed ? 0 : 1e12) +
    Math.min(distance, 1e11)
  );
}

function bySnippet(stretches: readonly Stretch[], claim: ClaimedLocation): Found | undefined {
  const all = findSnippet(stretches, claim.snippet);
  if (all.length === 0) return undefined;
  const best = all.reduce((one, other) => (misfit(other, claim) < misfit(one, claim) ? other : one));
  // A model may quote only the first line of a longer range, which is no reason to shorten the range.
  const claimed = within(best.stretch.lines, claim.start_line, claim.end_line);
  const holds = claimed[0]?.number === claim.start_line && claimed.at(-1)?.number === claim.end_line;
  const covers = [best.lines[0], best.lines.at(-1)].every((line) => claimed.includes(line as CodeLine));
  return holds && covers && isNamed(best.stretch.file, claim) ? { ...best, lines: claimed } : best;
}

function byNumber(stretches: readonly Stretch[], claim: ClaimedLocation): Found | undefined {
  const { start_line, end_line } = claim;
  const stretch = stretches.find(
    ({ file, lines }) => isNamed(file, claim) && lines.some(({ number }) => number === start_line),
  );
  return stretch && { stretch, lines: within(stretch.lines, start_line, Math.max(start_line, end_line)) };
}

function mentions({ hunks }: CodeFile, functionName: string): boolean {
  const name = functionName.split(/[^\p{L}\p{N}_$]+/u).findLast(Boolean);
  if (name === undefined) return false;
  return hunks.some(
    ({ heading, lines }) => heading.includes(name) || lines.some(({ text }) => text.includes(name)),
  );
}

function toLocation({ stretch: { file }, lines }: Found, claim: ClaimedLocation): Location {
  const text = lines.map((line) => line.text).join("\n");
  const quotedExactly = claim.snippet.trim() !== "" && text.includes(claim.snippet);
  return {
    file_path: file.path,
    start_line: (lines[0] as CodeLine).number,
    end_line: (lines.at(-1) as CodeLine).number,
    function_name: mentions(file, claim.function_name) ? claim.function_name : null,
    snippet: quotedExactly ? claim.snippet : text.slice(0, LONGEST_SNIPPET),
  };
}

/** Keeps the places that are really in the code, corrected from their snippets, and drops the rest. */
export function checkLocations(claims: readonly ClaimedLocation[], files: readonly CodeFile[]): Location[] {
  if (claims.length === 0) return [];
  const stretches = stretchesOf(files);
  const locations = new Map<string, Location>();
  for (const claim of claims) {
    const found = claim.snippet.trim() === "" ? byNumber(stretches, claim) : bySnippet(stretches, claim);
    if (!found) continue;
    const location = toLocation(found, claim);
    locations.set(`${location.start_line}-${location.end_line} ${location.file_path}`, location);
  }
  return [...locations.values()];
}

/** The lines of `code` as it was pasted, from 1, that some locations point at: for marking them in an editor. */
export function rowsOfLocations(code: string, locations: readonly Location[]): number[] {
  const stretches = stretchesOf(readPastedCode(code));
  const rows = locations.flatMap((location) => {
    const found = bySnippet(stretches, { ...location, function_name: "" });
    return found?.lines.map(({ row }) => row) ?? [];
  });
  return [...new Set(rows)].sort((one, other) => one - other);
}

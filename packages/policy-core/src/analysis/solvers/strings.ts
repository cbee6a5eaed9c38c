import { foldCase } from "../../conditions/letter-case.js";
import type { Pieces } from "../../format/glob.js";
import type { Budget } from "../search/budget.js";
import { solveGlobs } from "./globs.js";
import { hintsFor, parsedDemandsClash } from "./parsed-strings.js";
import { found, IMPOSSIBLE, meets, type Solution, unsure } from "./solution.js";
import { isChoice, isWanted, operandsOf, type ValueDemand } from "./value-check.js";

const isGlob = ({ check: { analysis } }: ValueDemand): boolean =>
  analysis.kind === "glob" || analysis.kind === "equality";

const ignoresCase = ({ check }: ValueDemand): boolean => check.comparison.ignore_case === true;

const textsOf = ({ check }: ValueDemand): readonly string[] => operandsOf(check.comparison) as string[];

function patternsOf(demand: ValueDemand): Pieces[] {
  const { analysis } = demand.check;
  return textsOf(demand).map((text) => (analysis.kind === "glob" ? analysis.piecesOf(text) : [text]));
}

const dependsOnCall = ({ check: { analysis } }: ValueDemand, text: string): boolean =>
  analysis.kind === "parsed_text" && analysis.dependsOnCall?.(text) === true;

const lower = (pieces: Pieces): Pieces => pieces.map(foldCase);

/** What matches a pattern still does once both are lowered, unless the pattern holds half a character. */
const canBeLowered = (pieces: Pieces): boolean => !pieces.some((piece) => /\p{Surrogate}/u.test(piece));

/** Exact for equality, prefixes, suffixes, substrings and globs. With other operators it may be unsure. */
export function solveString(demands: readonly ValueDemand[], budget: Budget): Solution<string> {
  const fits = (subset: readonly ValueDemand[], text: string): boolean => {
    budget.spend(1 + subset.length / 4);
    return meets(subset, text);
  };
  const sensitive = demands.filter((demand) => isGlob(demand) && !ignoresCase(demand));
  const choice = sensitive.find(isChoice);
  if (choice) {
    const text = textsOf(choice).find((each) => fits(demands, each));
    if (text !== undefined) return found(text);
    // These texts were tried with no `cwd`, and another one could change where a path leads.
    const guess = textsOf(choice).find((each) => {
      const settled = demands.filter((demand) => !dependsOnCall(demand, each));
      return settled.length < demands.length && fits(settled, each);
    });
    return guess === undefined ? IMPOSSIBLE : unsure(guess);
  }

  const wanted = sensitive.filter(isWanted).flatMap(patternsOf);
  const unwanted = sensitive.filter((demand) => !isWanted(demand)).flatMap(patternsOf);
  const plain = solveGlobs(wanted, unwanted, budget);
  if (plain === undefined) return IMPOSSIBLE;
  if (sensitive.length === demands.length) return found(plain);

  const insensitive = demands.filter((demand) => isGlob(demand) && ignoresCase(demand));
  const foldedChoice = insensitive.find(isChoice);
  const foldedWanted = insensitive
    .filter((demand) => isWanted(demand) && !isChoice(demand))
    .flatMap(patternsOf)
    .map(lower);
  const foldedUnwanted = insensitive
    .filter((demand) => !isWanted(demand))
    .flatMap(patternsOf)
    .map(lower);
  const folded = (foldedChoice ? patternsOf(foldedChoice).map((pieces) => [lower(pieces)]) : [[]])
    .map((exact) =>
      solveGlobs(
        [...exact, ...foldedWanted, ...wanted.filter(canBeLowered).map(lower)],
        foldedUnwanted,
        budget,
      ),
    )
    .filter((text): text is string => text !== undefined && (!foldedChoice || fits(insensitive, text)));
  const parsed = demands.filter((demand) => !isGlob(demand));
  if (folded.length === 0 || parsedDemandsClash(parsed, budget)) return IMPOSSIBLE;

  function* guesses(): Generator<string | undefined> {
    for (const hint of hintsFor(parsed)) {
      yield solveGlobs([...wanted, ...foldedWanted, ...hint], [...unwanted, ...foldedUnwanted], budget);
    }
    yield plain;
    for (const text of folded) {
      yield* [text, text.toUpperCase(), text.charAt(0).toUpperCase() + text.slice(1)];
    }
  }
  for (const guess of guesses()) if (guess !== undefined && fits(demands, guess)) return found(guess);
  return unsure(plain);
}

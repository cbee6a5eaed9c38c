import { caseFolder } from "../../conditions/comparisons.js";
import type { Condition } from "../../index.js";
import type { Budget } from "../search/budget.js";
import { type Pieces, solveGlobs } from "./globs.js";
import { hintsFor, opaqueDemandsClash } from "./opaque-strings.js";
import { found, IMPOSSIBLE, meets, type Outcome, unsure } from "./outcome.js";
import { isChoice, isWanted, operandsOf, type ValueDemand } from "./value-check.js";

/** The operators that are globs in disguise. */
const AS_PIECES: Partial<Record<Condition["op"], (operand: string) => Pieces>> = {
  eq: (operand) => [operand],
  in: (operand) => [operand],
  starts_with: (operand) => [operand, ""],
  ends_with: (operand) => ["", operand],
  contains: (operand) => ["", operand, ""],
  glob: (operand) => operand.split("*"),
};

const isGlob = ({ check }: ValueDemand): boolean => check.condition.op in AS_PIECES;

const ignoresCase = ({ check }: ValueDemand): boolean => check.condition.ignore_case === true;

const textsOf = ({ check }: ValueDemand): readonly string[] => operandsOf(check.condition) as string[];

const patternsOf = (demand: ValueDemand): Pieces[] =>
  textsOf(demand).map((text) => AS_PIECES[demand.check.condition.op]?.(text) ?? []);

const lower = (pieces: Pieces): Pieces => pieces.map(caseFolder(true));

/** What matches a pattern still does once both are lowered, unless the pattern holds half a character. */
const canBeLowered = (pieces: Pieces): boolean => !pieces.some((piece) => /\p{Surrogate}/u.test(piece));

/** Exact for equality, prefixes, suffixes, substrings and globs. With other operators it may be unsure. */
export function solveString(demands: readonly ValueDemand[], budget: Budget): Outcome<string> {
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
    const anywhere = demands.filter(({ check }) => check.condition.op !== "path_within");
    const guess = textsOf(choice).find((each) => !each.startsWith("/") && fits(anywhere, each));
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
  const opaque = demands.filter((demand) => !isGlob(demand));
  if (folded.length === 0 || opaqueDemandsClash(opaque, budget)) return IMPOSSIBLE;

  function* guesses(): Generator<string | undefined> {
    for (const hint of hintsFor(opaque)) {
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

// Little is proved about operators that parse a text: only that a wider operand matches whatever a
// narrower one does. Examples for them are guesses, which the evaluator then checks.
import type { ParsedTextAnalysis } from "../../conditions/operators/operator.js";
import type { Pieces } from "../../format/glob.js";
import type { Comparison } from "../../schemas/policy.js";
import type { Budget } from "../search/budget.js";
import { countsParts, isWanted, operandsOf, type ValueCheck, type ValueDemand } from "./value-check.js";

const NOT_MATCHED = 0;
const UNKNOWN = 1;
const MATCHED = 2;

const textsOf = ({ comparison }: ValueCheck): readonly string[] => operandsOf(comparison) as string[];

const analysisOf = ({ analysis }: ValueCheck): ParsedTextAnalysis | undefined =>
  analysis.kind === "parsed_text" ? analysis : undefined;

/** Where an operator counts parts, `not` turns round each part, and not the result. */
const isTurnedRound = (comparison: Comparison): boolean =>
  comparison.not === true && !countsParts(comparison);

/** The lowest and highest result of the comparison, before any `not`, that the demand leaves open. */
function resultRange({ check, passes }: ValueDemand): { lowest: number; highest: number } {
  const threshold = check.unknownPasses ? UNKNOWN : MATCHED;
  const [lowest, highest] = passes ? [threshold, MATCHED] : [NOT_MATCHED, threshold - 1];
  return isTurnedRound(check.comparison)
    ? { lowest: MATCHED - highest, highest: MATCHED - lowest }
    : { lowest, highest };
}

const spellingOf = ({ comparison }: ValueCheck): string =>
  JSON.stringify([
    comparison.value,
    comparison.match,
    countsParts(comparison) && [!comparison.not, !comparison.required],
  ]);

/** Whether every text that `narrow` matches is matched by `wide`. */
function covers(wide: ValueCheck, narrow: ValueCheck): boolean {
  const { op, ignore_case: ignoreCase = false } = wide.comparison;
  if (op !== narrow.comparison.op || ignoreCase !== (narrow.comparison.ignore_case ?? false)) return false;
  return (
    analysisOf(wide)?.covers?.({ wide: textsOf(wide), narrow: textsOf(narrow), ignoreCase }) ??
    spellingOf(wide) === spellingOf(narrow)
  );
}

export function parsedDemandsClash(demands: readonly ValueDemand[], budget: Budget): boolean {
  const ranges = demands.map((demand) => ({ check: demand.check, ...resultRange(demand) }));
  return ranges.some((narrow) => {
    if (narrow.lowest === NOT_MATCHED) return false;
    budget.spend(10 * ranges.length);
    return ranges.some((wide) => narrow.lowest > wide.highest && covers(wide.check, narrow.check));
  });
}

/** Sets of extra patterns that steer a guess towards meeting the demands. */
export function* hintsFor(demands: readonly ValueDemand[]): Generator<Pieces[]> {
  const hints = demands
    .filter(isWanted)
    .map(({ check }) => textsOf(check).flatMap((text) => analysisOf(check)?.likelyMatches(text) ?? []));
  yield* hints.flat().map((pieces) => [pieces]);
  if (hints.length > 1) yield hints.flatMap((each) => each.slice(-1));
  for (const analysis of new Set(demands.map(({ check }) => analysisOf(check)))) {
    yield* (analysis?.otherValues ?? []).map((pieces) => [pieces]);
  }
  yield [];
}

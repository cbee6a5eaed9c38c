import type { ConditionContext } from "../conditions/context.js";
import { type TestResult, unreadable } from "../conditions/result.js";
import { Tally } from "../conditions/tally.js";
import { STEPS_PER_VALUE, TOO_MUCH_WORK, type Work } from "../conditions/work.js";
import type { FileAccess } from "../format/keywords.js";
import type { Comparison } from "../schemas/policy.js";
import { compileFilePatterns, STEPS_PER_PATTERN } from "./match-file.js";
import type { CallFiles, Touch } from "./touch.js";

const DOES_MORE = unreadable("are not all that the call may do");
const MAY_READ = unreadable("may include one that is handed to a program or tool that is not known");

/** Listing a folder, or naming a file to a program, may be part of reading. */
export const isAskedAbout = ({ access }: Touch, accesses: readonly FileAccess[]): boolean =>
  accesses.includes(access) || (access === "name" && accesses.includes("read"));

/** Tests the files that a call touches in the given ways. */
export function compileFilesTest(
  accesses: readonly FileAccess[],
  { value, match = "any", not = false, required = false, ignore_case = false }: Comparison,
): (files: CallFiles, context: ConditionContext, work: Work) => TestResult {
  const patterns = value as string[];
  const testFor = compileFilePatterns(patterns, ignore_case);
  return ({ touches, doesMore, hidden }, context, work) => {
    const tally = new Tally(match, not);
    const asked = touches.filter((touch) => isAskedAbout(touch, accesses));
    const steps = touches.length * STEPS_PER_VALUE + asked.length * patterns.length * STEPS_PER_PATTERN;
    if (!work.take(steps)) return TOO_MUCH_WORK;
    const test = asked.length > 0 ? testFor(context) : () => [];
    for (const touch of asked) {
      const results = test(touch);
      if (accesses.includes(touch.access)) for (const result of results) tally.addComparison(result);
      else if (results.includes(!not)) tally.add(MAY_READ);
    }
    if (hidden) tally.addUnreadable(hidden);
    // `cat a > ~/.bashrc` is not what an allow on reading had in mind.
    if (match === "all" && (doesMore || asked.length < touches.length)) tally.add(DOES_MORE);
    if (asked.length === 0) tally.addNoItems(required);
    return tally.result();
  };
}

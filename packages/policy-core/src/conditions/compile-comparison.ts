import { stepsOf } from "../format/paths.js";
import type { Comparison } from "../schemas/policy.js";
import type { ShellReader } from "../shell/read-line.js";
import type { ConditionContext } from "./context.js";
import { entriesOf, isUsable } from "./operands.js";
import type { ValueCost, ValueTest } from "./operators/operator.js";
import { operatorOf } from "./operators/table.js";
import { textCost } from "./operators/value-tests.js";
import { NoItems, readValue, readValues, segmentsOf, UnreadableList, WrongShape } from "./read-path.js";
import { MISSING, type TestResult, type Unknown } from "./result.js";
import { Tally } from "./tally.js";
import { STEPS_PER_VALUE, TOO_MUCH_WORK, type Work } from "./work.js";

/** Tests what the comparison's path finds in `root`. */
export type ComparisonTest = (root: unknown, context: ConditionContext, work: Work) => TestResult;

export interface ComparisonOptions {
  readonly readLine: ShellReader;
  /** Finding nothing is unknown, as in a classifier's answer. Unlike with `required`, an empty list is a value. */
  readonly needsValue?: boolean;
}

/** Tests what a path found, which may be nothing or the wrong shape. */
type FoundTest = (found: unknown, context: ConditionContext) => TestResult;

type FoundCounter = (found: unknown, tally: Tally, context: ConditionContext) => void;

/** An operand that comes with the call is checked and compiled each time. */
const STEPS_PER_OPERAND = 50;

const isNothing = (found: unknown): boolean => found === undefined || found === null;

function compileFoundTest(
  test: ValueTest,
  { not, nothing }: { not: boolean; nothing: TestResult },
): FoundTest {
  return (found, context) => {
    if (isNothing(found)) return nothing;
    if (found instanceof WrongShape) return found;
    const result = test(found, context);
    return not && typeof result === "boolean" ? !result : result;
  };
}

/** Returns a function that gives the test for an operand, since with `value_from` each call has its own. */
function prepare(
  comparison: Comparison,
  { readLine, needsValue = false }: ComparisonOptions,
): (operand: unknown) => ComparisonTest {
  const { path, match, not = false, required = false, ignore_case: ignoreCase = false } = comparison;
  const { test, cost, analysis } = operatorOf(comparison);
  const segments = segmentsOf(stepsOf(path));
  const missingIsUnknown = not || required || needsValue;
  const nothing = test.kind === "presence" ? not : missingIsUnknown && MISSING;

  function foundTestFor(operand: unknown): FoundTest {
    const valueTest = test.kind === "value" ? test.compile(operand, { ignoreCase, readLine }) : () => true;
    return compileFoundTest(valueTest, { not, nothing });
  }

  function costFor(operand: unknown): ValueCost {
    if (cost) return cost(operand, { ignoreCase, readLine });
    // The fast path makes these comparisons at no charge, so the walk must too.
    const isAtOnce = !ignoreCase && ["equality", "ordering", "presence"].includes(analysis.kind);
    return textCost({ perCharacter: isAtOnce ? 0 : 1 / 8 });
  }

  function counterFor(operand: unknown): FoundCounter {
    if (test.kind !== "parts") {
      const testFound = foundTestFor(operand);
      return (found, tally, context) => tally.add(testFound(found, context));
    }
    const countParts = test.compile(operand, { ignoreCase, readLine });
    // A value that cannot be seen may hold any number of parts.
    return (found, tally, context) => {
      if (found instanceof WrongShape) tally.addUnreadable(found);
      else if (isNothing(found) && missingIsUnknown) tally.addUnreadable(MISSING);
      else if (isNothing(found)) tally.add(false);
      else if (!countParts(found, tally, context)) tally.addNoItems(required);
    };
  }

  return (operand) => {
    const costOf = costFor(operand);
    if (match === undefined) {
      const testFound = foundTestFor(operand);
      const [segment] = segments;
      return (root, context, work) => {
        const found = readValue(root, segment);
        return work.take(costOf(found, context)) ? testFound(found, context) : TOO_MUCH_WORK;
      };
    }
    const count = counterFor(operand);
    return (root, context, work) => {
      const tally = new Tally(match, not);
      const { allowance } = work;
      let steps = 0;
      for (const found of readValues(root, segments, allowance / STEPS_PER_VALUE)) {
        steps += STEPS_PER_VALUE + costOf(found, context);
        if (steps > allowance) break;
        if (found instanceof UnreadableList) tally.addUnreadable(found.shape);
        else if (!(found instanceof NoItems)) count(found, tally, context);
        else if (test.kind === "presence") tally.addComparison(false);
        else tally.addNoItems(required || (needsValue && isNothing(found.list)));
      }
      return work.take(steps) ? tally.result() : TOO_MUCH_WORK;
    };
  };
}

/** Compiles a comparison that the loader has accepted. */
export function compileComparison(comparison: Comparison, options: ComparisonOptions): ComparisonTest {
  const { op, value, value_from: source } = comparison;
  const testFor = prepare(comparison, options);
  if (source === undefined) return testFor(value);

  const [sourceSteps] = segmentsOf(stepsOf(source));
  const noOperand = (fault: string): Unknown => ({
    cause: "no_operand",
    detail: `is compared with ${source}, which ${fault}`,
  });
  return (root, context, work) => {
    const operand = readValue(context, sourceSteps);
    if (isNothing(operand)) return noOperand("is not set");
    if (!work.take(entriesOf(operand).length * STEPS_PER_OPERAND)) return TOO_MUCH_WORK;
    if (!isUsable(op, operand)) return noOperand(`does not suit "${op}"`);
    return testFor(operand)(root, context, work);
  };
}

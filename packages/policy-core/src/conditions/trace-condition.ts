import { stepsOf } from "../format/paths.js";
import type { ClassifierAnswer, ConditionTrace } from "../schemas/decision.js";
import type { Classifier } from "../schemas/policy.js";
import type { CompiledCondition } from "./compile-condition.js";
import type { ConditionContext } from "./context.js";
import { describeValue } from "./describe-condition.js";
import { tagCondition } from "./kinds.js";
import { foundAt, segmentsOf } from "./read-path.js";
import { isUnknown, nameOfResult, type TestResult, type Unknown } from "./result.js";
import { TOO_MUCH_WORK } from "./work.js";

export const whyUnknown = ({ definition }: CompiledCondition, { detail }: Unknown): string =>
  `${describeValue(tagCondition(definition))} ${detail}`;

/** A condition with no result was not run. */
export type ConditionTracer = (
  condition: CompiledCondition,
  result: TestResult | undefined,
) => ConditionTrace;

/** Traces the conditions of one call. A classifier's answer is shown whole. */
export function createTracer(
  context: ConditionContext,
  { answerOf }: { answerOf?: (classifier: Classifier) => ClassifierAnswer | undefined } = {},
): ConditionTracer {
  // A list that many rules read is built once.
  const foundByPath = new Map<string | undefined, unknown>();

  function whatWasFound(condition: CompiledCondition): Pick<ConditionTrace, "found" | "from"> {
    switch (condition.kind) {
      case "param": {
        const { path } = condition.comparison;
        if (!foundByPath.has(path)) foundByPath.set(path, foundAt(context.params, segmentsOf(stepsOf(path))));
        return { found: foundByPath.get(path) };
      }
      case "files": {
        const found = condition.found(context);
        return found.length > 0 ? { found } : {};
      }
      case "memory": {
        const recalled = condition.recall(context);
        if (recalled.unknown) return {};
        const found = foundAt(recalled.value, segmentsOf(stepsOf(condition.definition.path)));
        return { found, from: recalled.origin?.() };
      }
      case "expr":
        return condition.trace(context);
      case "classifier":
        return { found: answerOf?.(condition.classifier)?.answer };
    }
  }

  return (condition, result) => {
    if (result === undefined) return { ...condition.definition, result: "not_run" };
    const { found, from } = result === TOO_MUCH_WORK ? {} : whatWasFound(condition);
    return {
      ...condition.definition,
      result: nameOfResult(result),
      ...(found !== undefined && { found }),
      ...(from && { from }),
      ...(isUnknown(result) && { cause: result.cause, why: whyUnknown(condition, result) }),
    };
  };
}

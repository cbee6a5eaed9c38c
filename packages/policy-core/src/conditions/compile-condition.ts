import type { ClassifierAnswer } from "../schemas/decision.js";
import type { Classifier, Comparison, Condition } from "../schemas/policy.js";
import type { ShellReader } from "../shell/read-line.js";
import { valueToTest } from "./classifier-answer.js";
import { type ComparisonOptions, type ComparisonTest, compileComparison } from "./compile-comparison.js";
import type { ConditionContext } from "./context.js";
import { tagCondition } from "./kinds.js";
import type { TestResult } from "./result.js";

/** What the conditions of one policy share. */
export interface CompileOptions {
  readonly readLine: ShellReader;
}

export interface ParamCondition {
  readonly kind: "param";
  readonly definition: Condition;
  readonly comparison: Comparison;
  test(context: ConditionContext): TestResult;
}

export interface ClassifierCondition {
  readonly kind: "classifier";
  readonly definition: Condition;
  readonly classifier: Classifier;
  /** With no answer, the result is unknown. */
  test(context: ConditionContext, answer?: ClassifierAnswer): TestResult;
}

export type CompiledCondition = ParamCondition | ClassifierCondition;

/** The fast path settles most conditions without their test, and a short-lived process reaches few rules. */
function compileOnFirstUse(comparison: Comparison, options: ComparisonOptions): ComparisonTest {
  let compiled: ComparisonTest | undefined;
  return (root, context) => {
    compiled ??= compileComparison(comparison, options);
    return compiled(root, context);
  };
}

/** Compiles a condition that the loader has accepted. */
export function compileCondition(definition: Condition, options: CompileOptions): CompiledCondition {
  const condition = tagCondition(definition);
  switch (condition.kind) {
    case "param": {
      const { kind, comparison } = condition;
      const test = compileOnFirstUse(comparison, options);
      return { kind, definition, comparison, test: (context) => test(context.params, context) };
    }
    case "classifier": {
      const { kind, classifier, comparison } = condition;
      const test = compileOnFirstUse(comparison, { ...options, needsValue: true });
      return {
        kind,
        definition,
        classifier,
        test(context, answer) {
          const read = valueToTest(classifier, answer);
          return "value" in read ? test(read.value, context) : read;
        },
      };
    }
  }
}

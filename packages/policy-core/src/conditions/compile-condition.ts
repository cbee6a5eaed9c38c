import { compileExpression, type Expression } from "../expressions/evaluate.js";
import { createFileReader, type FileReader } from "../files/call-files.js";
import { compileFilesTest, isAskedAbout } from "../files/files-condition.js";
import { describeTouch } from "../files/touch.js";
import type { FileAccess } from "../format/keywords.js";
import { NO_RECALL, type Recalled } from "../memory/recalled.js";
import type { ClassifierAnswer } from "../schemas/decision.js";
import type { Classifier, Comparison, Condition } from "../schemas/policy.js";
import { createShellReader, type ShellReader } from "../shell/read-line.js";
import { valueToTest } from "./classifier-answer.js";
import { type ComparisonTest, compileComparison } from "./compile-comparison.js";
import type { ConditionContext } from "./context.js";
import { tagCondition } from "./kinds.js";
import type { TestResult } from "./result.js";
import { TOO_MUCH_WORK, type Work } from "./work.js";

/** What the conditions of one policy share. */
export interface CompileOptions {
  readonly readLine: ShellReader;
  readonly readFiles: FileReader;
}

export const createCompileOptions = (): CompileOptions => ({
  readLine: createShellReader(),
  readFiles: createFileReader(),
});

export interface ParamCondition {
  readonly kind: "param";
  readonly definition: Condition;
  readonly comparison: Comparison;
  test(context: ConditionContext, work: Work): TestResult;
}

export interface ClassifierCondition {
  readonly kind: "classifier";
  readonly definition: Condition;
  readonly classifier: Classifier;
  /** With no answer, the result is unknown. */
  test(context: ConditionContext, work: Work, answer?: ClassifierAnswer): TestResult;
}

export interface MemoryCondition {
  readonly kind: "memory";
  readonly definition: Condition;
  recall(context: ConditionContext): Recalled;
  test(context: ConditionContext, work: Work): TestResult;
}

export interface FilesCondition {
  readonly kind: "files";
  readonly definition: Condition;
  /** What it compares, for a trace. */
  found(context: ConditionContext): string[];
  test(context: ConditionContext, work: Work): TestResult;
}

export interface ExpressionCondition extends Expression {
  readonly kind: "expr";
  readonly definition: Condition;
}

export type CompiledCondition =
  ParamCondition | FilesCondition | MemoryCondition | ExpressionCondition | ClassifierCondition;

// Each is compiled on first use: the fast path settles most without their test, and a short-lived process reaches few.

function paramCondition(
  definition: Condition,
  comparison: Comparison,
  options: CompileOptions,
): ParamCondition {
  let compiled: ComparisonTest | undefined;
  return {
    kind: "param",
    definition,
    comparison,
    test(context, work) {
      compiled ??= compileComparison(comparison, options);
      return compiled(context.params, context, work);
    },
  };
}

function filesCondition(
  definition: Condition,
  { accesses, comparison }: { accesses: readonly FileAccess[]; comparison: Comparison },
  { readFiles }: CompileOptions,
): FilesCondition {
  let compiled: ReturnType<typeof compileFilesTest> | undefined;
  return {
    kind: "files",
    definition,
    found: (context) => [
      ...new Set(
        readFiles(context)
          .touches.filter((touch) => isAskedAbout(touch, accesses))
          .map(describeTouch),
      ),
    ],
    test(context, work) {
      compiled ??= compileFilesTest(accesses, comparison);
      return work.isSpent ? TOO_MUCH_WORK : compiled(readFiles(context), context, work);
    },
  };
}

function memoryCondition(
  definition: Condition,
  { name, key, comparison }: { name: string; key: string | undefined; comparison: Comparison },
  options: CompileOptions,
): MemoryCondition {
  let compiled: ComparisonTest | undefined;
  const recall = ({ memory = NO_RECALL }: ConditionContext): Recalled => memory.forCall(name, key);
  return {
    kind: "memory",
    definition,
    recall,
    test(context, work) {
      const recalled = recall(context);
      compiled ??= compileComparison(comparison, options);
      return recalled.unknown ?? compiled(recalled.value, context, work);
    },
  };
}

function expressionCondition(definition: Condition, text: string): ExpressionCondition {
  let compiled: Expression | undefined;
  function expression(): Expression {
    compiled ??= compileExpression(text);
    return compiled;
  }
  return {
    kind: "expr",
    definition,
    test: (context, work) => expression().test(context, work),
    trace: (context) => expression().trace(context),
  };
}

function classifierCondition(
  definition: Condition,
  { classifier, comparison }: { classifier: Classifier; comparison: Comparison },
  options: CompileOptions,
): ClassifierCondition {
  let compiled: ComparisonTest | undefined;
  return {
    kind: "classifier",
    definition,
    classifier,
    test(context, work, answer) {
      const read = valueToTest(classifier, answer);
      if (!("value" in read)) return read;
      compiled ??= compileComparison(comparison, { ...options, needsValue: true });
      return compiled(read.value, context, work);
    },
  };
}

/** Compiles a condition that the loader has accepted. */
export function compileCondition(definition: Condition, options: CompileOptions): CompiledCondition {
  const condition = tagCondition(definition);
  switch (condition.kind) {
    case "param":
      return paramCondition(definition, condition.comparison, options);
    case "files":
      return filesCondition(definition, condition, options);
    case "memory":
      return memoryCondition(definition, condition, options);
    case "expr":
      return expressionCondition(definition, condition.expr);
    case "classifier":
      return classifierCondition(definition, condition, options);
  }
}

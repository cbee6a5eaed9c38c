import type { FileAccess } from "../format/keywords.js";
import type { Classifier, ComparingCondition, Comparison, Condition } from "../schemas/policy.js";

/** A condition by what it reads. Switch on `kind` with no `default`, so that a new kind fails to compile there. */
export type TaggedCondition =
  /** Tests the call's params. */
  | { readonly kind: "param"; readonly comparison: Comparison }
  /** Tests the files that the call touches. */
  | { readonly kind: "files"; readonly accesses: readonly FileAccess[]; readonly comparison: Comparison }
  /** Tests a remembered value. */
  | {
      readonly kind: "memory";
      readonly name: string;
      readonly key: string | undefined;
      readonly comparison: Comparison;
    }
  /** A CEL expression, which is the whole test. */
  | { readonly kind: "expr"; readonly expr: string; readonly comparison?: undefined }
  /** Tests the answer of a tool or of a judged rule. */
  | { readonly kind: "classifier"; readonly classifier: Classifier; readonly comparison: Comparison };

/** The keys of a condition that are not part of its comparison. A new one must be listed, and read below. */
type KindKey = "classifier" | "memory" | "key" | "files" | "expr";

type Handled = Exclude<keyof Condition, keyof Comparison> extends KindKey ? Condition : never;

/**
 * Tells which kind of condition a document holds.
 *
 * @example tagCondition({ path: "amount", op: "gt", value: 500 }).kind // "param"
 */
export function tagCondition(definition: Condition): TaggedCondition {
  const { classifier, memory, key, files, expr }: Handled = definition;
  if (expr !== undefined) return { kind: "expr", expr };
  const condition = definition as ComparingCondition;
  if (files) return { kind: "files", accesses: files, comparison: condition };
  if (memory !== undefined) return { kind: "memory", name: memory, key, comparison: condition };
  if (classifier) return { kind: "classifier", classifier, comparison: condition };
  return { kind: "param", comparison: condition };
}

/** The condition's comparison if it tests the call's params, and else none. */
export function comparisonsOfParams(definition: Condition): [] | [Comparison] {
  const condition = tagCondition(definition);
  switch (condition.kind) {
    case "param":
      return [condition.comparison];
    case "files":
    case "memory":
    case "expr":
    case "classifier":
      return [];
  }
}

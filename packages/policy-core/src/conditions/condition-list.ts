import { PolicyError } from "../format/errors.js";
import { deepFreeze } from "../format/json-values.js";
import { loadConditions } from "../loading/load-condition.js";
import type { ConditionTrace } from "../schemas/decision.js";
import { compileCondition, createCompileOptions } from "./compile-condition.js";
import type { ConditionContext } from "./context.js";
import type { ConditionResult } from "./result.js";
import { createTracer } from "./trace-condition.js";
import { Work } from "./work.js";

export interface ConditionList {
  /** Not matched if any condition is; else unknown if any is; else matched. */
  test(input: ConditionContext): ConditionResult;
  explain(input: ConditionContext): ConditionTrace[];
}

/**
 * Compiles conditions that stand outside a rule, such as those of a mock. Throws a `PolicyError` if they are not valid.
 *
 * @example compileConditions([{ path: "id", op: "eq", value: 7 }]).test({ params: { id: 7 } }) // "matched"
 */
export function compileConditions(input: unknown): ConditionList {
  const loaded = loadConditions(input);
  if (!loaded.ok) throw new PolicyError(loaded.problems);
  const options = createCompileOptions();
  const conditions = deepFreeze(loaded.value).map((condition) => compileCondition(condition, options));

  return {
    test(call) {
      let overall: ConditionResult = "matched";
      const work = new Work();
      for (const { test } of conditions) {
        const result = test(call, work);
        if (result === false) return "not_matched";
        if (result !== true) overall = "unknown";
      }
      return overall;
    },
    explain(call) {
      const trace = createTracer(call);
      const work = new Work();
      return conditions.map((condition) => trace(condition, condition.test(call, work)));
    },
  };
}

import { PolicyError } from "../format/errors.js";
import { deepFreeze } from "../format/json-values.js";
import { loadConditions } from "../loading/load-condition.js";
import type { ConditionTrace } from "../schemas/decision.js";
import { createShellReader } from "../shell/read-line.js";
import { type ConditionContext, compileCondition } from "./compile-condition.js";
import type { ConditionResult } from "./outcome.js";
import { traceCondition } from "./trace-condition.js";

type ConditionInput = ConditionContext & { params: unknown };

export interface ConditionList {
  /** Not matched if any condition is; else unknown if any is; else matched. */
  test(input: ConditionInput): ConditionResult;
  explain(input: ConditionInput): ConditionTrace[];
}

/**
 * Compiles conditions that stand outside a rule, such as those of a mock. Throws a `PolicyError` if they are not valid.
 *
 * @example compileConditions([{ path: "id", op: "eq", value: 7 }]).test({ params: { id: 7 } }) // "matched"
 */
export function compileConditions(input: unknown): ConditionList {
  const loaded = loadConditions(input);
  if (!loaded.ok) throw new PolicyError(loaded.problems);
  const readLine = createShellReader();
  const compiled = deepFreeze(loaded.value).map((condition) => ({
    condition,
    test: compileCondition(condition, readLine),
  }));

  return {
    test(call) {
      let result: ConditionResult = "matched";
      for (const { test } of compiled) {
        const outcome = test(call.params, call);
        if (outcome === false) return "not_matched";
        if (outcome !== true) result = "unknown";
      }
      return result;
    },
    explain: (call) =>
      compiled.map(({ condition, test }) => traceCondition(condition, test(call.params, call), call.params)),
  };
}

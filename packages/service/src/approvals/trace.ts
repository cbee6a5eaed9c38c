// An approval's trace is stored without values, which may be secrets, and gets the masked ones back when it is read.
import { isDeepStrictEqual } from "node:util";
import { type ConditionTrace, type TraceEntry, valueAt } from "@rulebench/policy-core";
import { abridgeTrace } from "../tool-history/abridge-trace.js";
import type { CallRecord } from "../tool-history/schemas.js";

const withConditions = (
  trace: readonly TraceEntry[],
  change: (each: ConditionTrace) => ConditionTrace,
): TraceEntry[] =>
  trace.map((entry) => (entry.conditions ? { ...entry, conditions: entry.conditions.map(change) } : entry));

/** A count or a sum stays, unless the call has a secret that could be worked out from it. */
export function traceToStore(
  trace: readonly TraceEntry[],
  { hasSecret }: { hasSecret: boolean },
): TraceEntry[] {
  const tried = trace.filter(
    ({ status, skip_reason }) => status !== "not_evaluated" && skip_reason !== "target",
  );
  return withConditions(tried, ({ found, from, ...condition }) =>
    from?.this_call !== undefined && !hasSecret ? { ...condition, found, from } : condition,
  );
}

function foundIn({ params, classifiers }: CallRecord, condition: ConditionTrace): unknown {
  const { classifier, memory, path, result } = condition;
  if (result === "not_run") return undefined;
  if (classifier) return classifiers.find((each) => isDeepStrictEqual(each.classifier, classifier))?.answer;
  if (memory !== undefined || path === undefined) return condition.found;
  return valueAt(params, path);
}

export const traceToShow = (trace: readonly TraceEntry[], call: CallRecord): TraceEntry[] =>
  abridgeTrace(withConditions(trace, (condition) => ({ ...condition, found: foundIn(call, condition) })));

// An approval's trace is stored without values, which may be secrets, and gets the masked ones back when it is read.
import { isDeepStrictEqual } from "node:util";
import { type ConditionTrace, isObject, parsePath, type TraceEntry, valueAt } from "@rulebench/policy-core";
import { MASK } from "@rulebench/policy-core/secrets";
import { abridgeTrace } from "../tool-history/abridge-trace.js";
import type { CallRecord } from "../tool-history/schemas.js";

const withConditions = (
  trace: readonly TraceEntry[],
  change: (each: ConditionTrace) => ConditionTrace,
): TraceEntry[] =>
  trace.map((entry) => (entry.conditions ? { ...entry, conditions: entry.conditions.map(change) } : entry));

/** Only a count or a sum stays, unless the call has a secret that could be worked out from it. */
export function traceToStore(
  trace: readonly TraceEntry[],
  { hasSecret }: { hasSecret: boolean },
): TraceEntry[] {
  const tried = trace.filter(
    ({ status, skip_reason }) => status !== "not_evaluated" && skip_reason !== "target",
  );
  return withConditions(tried, ({ found, from, ...condition }) => {
    if (found === undefined) return condition;
    if (from?.this_call !== undefined && !hasSecret) return { ...condition, found, from };
    // An expression finds values by their paths.
    const paths = "expr" in condition && isObject(found) && Object.keys(found);
    return { ...condition, found: paths ? Object.fromEntries(paths.map((path) => [path, MASK])) : MASK };
  });
}

function foundIn({ params, classifiers }: CallRecord, condition: ConditionTrace): unknown {
  const { classifier, memory, path, found } = condition;
  if (found === undefined) return undefined;
  if (classifier) return classifiers.find((each) => isDeepStrictEqual(each.classifier, classifier))?.answer;
  if (memory === undefined && path !== undefined) return valueAt(params, path);
  if (!isObject(found)) return found;
  const inParams = (each: string): unknown => (parsePath(each).ok ? valueAt({ params }, each) : undefined);
  return Object.fromEntries(Object.keys(found).map((each) => [each, inParams(each) ?? MASK]));
}

export const traceToShow = (trace: readonly TraceEntry[], call: CallRecord): TraceEntry[] =>
  abridgeTrace(withConditions(trace, (condition) => ({ ...condition, found: foundIn(call, condition) })));

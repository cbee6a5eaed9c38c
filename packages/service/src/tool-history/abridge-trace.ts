import type { ConditionTrace, TraceEntry } from "@rulebench/policy-core";

const MOST_CHARACTERS_SHOWN_WHOLE = 8_000_000;
const ABRIDGED_LENGTH = 100;

/** Every condition repeats the value that it read, so a trace as JSON could be a call's size times the rules. */
export function abridgeTrace(trace: readonly TraceEntry[]): TraceEntry[] {
  const texts = new Map<unknown, { length: number; start: string }>();
  let room = MOST_CHARACTERS_SHOWN_WHOLE;

  function abridge(condition: ConditionTrace): ConditionTrace {
    const { found } = condition;
    if (found === undefined) return condition;
    const text = texts.get(found) ?? measure(found);
    texts.set(found, text);
    if (text.length <= ABRIDGED_LENGTH) return condition;
    if (text.length > room) return { ...condition, found: `${text.start}…` };
    room -= text.length;
    return condition;
  }

  return trace.map((entry) =>
    entry.conditions ? { ...entry, conditions: entry.conditions.map(abridge) } : entry,
  );
}

function measure(value: unknown): { length: number; start: string } {
  const text = typeof value === "string" ? value : JSON.stringify(value);
  return { length: text.length, start: text.slice(0, ABRIDGED_LENGTH) };
}

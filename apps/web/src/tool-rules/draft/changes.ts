import type { Effect, PolicyDocument, ToolRule } from "@rulebench/policy-core";
import { sameValue } from "../../ui/same-value.js";
import { type Entry, entriesOf } from "../entries/entries.js";

export type Change =
  /** A memory or an entry of `redact`, of which one side may be absent. */
  | { readonly kind: "entry"; readonly key: string; readonly before?: Entry; readonly after?: Entry }
  | { readonly kind: "default"; readonly before: Effect; readonly after: Effect }
  | { readonly kind: "added" | "removed"; readonly rule: ToolRule }
  | { readonly kind: "edited"; readonly before: ToolRule; readonly rule: ToolRule }
  | { readonly kind: "moved"; readonly rule: ToolRule; readonly from: number; readonly to: number };

/** What was done to `before` to get `after`. Positions count from 0. */
export function changesBetween(before: PolicyDocument, after: PolicyDocument): Change[] {
  const changes: Change[] = [];
  if (before.default !== after.default) {
    changes.push({ kind: "default", before: before.default, after: after.default });
  }
  const earlier = new Map(before.rules.map((rule, from) => [rule.id, { rule, from }]));
  const moved = movedIds(before.rules, after.rules);
  after.rules.forEach((rule, to) => {
    const old = earlier.get(rule.id);
    earlier.delete(rule.id);
    if (!old) changes.push({ kind: "added", rule });
    else if (!sameRule(old.rule, rule)) changes.push({ kind: "edited", before: old.rule, rule });
    if (old && moved.has(rule.id)) changes.push({ kind: "moved", rule, from: old.from, to });
  });
  for (const { rule } of earlier.values()) changes.push({ kind: "removed", rule });
  const [oldEntries, newEntries] = [entriesOf(before), entriesOf(after)];
  for (const key of new Set([...newEntries.keys(), ...oldEntries.keys()])) {
    const sides = { before: oldEntries.get(key), after: newEntries.get(key) };
    if (!sameValue(sides.before, sides.after)) changes.push({ kind: "entry", key, ...sides });
  }
  return changes;
}

/** The fewest rules that must be moved to turn one order into the other. */
export function movedIds(before: readonly ToolRule[], after: readonly ToolRule[]): Set<string> {
  const positions = new Map(before.map((rule, position) => [rule.id, position]));
  const moved = new Set<string>();

  // The longest run that kept its order stayed put. `ends[n]` ends the best run of n + 1 rules so far.
  type Run = { id: string; position: number; previous: Run | undefined };
  const ends: Run[] = [];
  for (const { id } of after) {
    const position = positions.get(id);
    if (position === undefined) continue;
    moved.add(id);
    const length = ends.findLastIndex((end) => end.position < position) + 1;
    ends[length] = { id, position, previous: ends[length - 1] };
  }
  for (let run = ends.at(-1); run; run = run.previous) moved.delete(run.id);
  return moved;
}

export function sameRule(first: ToolRule | undefined, second: ToolRule | undefined): boolean {
  return first === second || (!!first && !!second && fingerprint(first) === fingerprint(second));
}

const FLAG_DEFAULTS = new Map([
  ["enabled", true],
  ["not", false],
  ["required", false],
  ["ignore_case", false],
]);
const fingerprints = new WeakMap<ToolRule, string>();

/** The same for two spellings of one rule: keys in any order, defaults written out or not. */
function fingerprint(rule: ToolRule): string {
  const text =
    fingerprints.get(rule) ??
    JSON.stringify(rule, (key, value) => {
      if (FLAG_DEFAULTS.get(key) === value || (key === "conditions" && value?.length === 0)) return undefined;
      if (typeof value !== "object" || Array.isArray(value)) return value;
      return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
    });
  fingerprints.set(rule, text);
  return text;
}

import type { Subject } from "../schemas/policy.js";
import type { CompiledRule } from "./compile-rule.js";

/** So many rules are quicker to try one by one than to look up by subject. */
export const SCAN_LENGTH = 32;

/** From the narrowest to the widest. */
const SUBJECT_KEYS = ["user", "group", "agent", "role"] as const;

type RulesBySubject = Record<keyof Subject, Map<string, CompiledRule[]>> & { everyone: CompiledRule[] };

/** A list of rules, in chain order. In a long one, those after the first few are looked up by subject. */
export interface SubjectIndex {
  readonly all: readonly CompiledRule[];
  readonly first: readonly CompiledRule[];
  readonly later: RulesBySubject | undefined;
}

/** Adds a rule to one of a map's lists, once. Rules arrive in order, so each list stays sorted. */
export function addRule<Key>(lists: Map<Key, CompiledRule[]>, key: Key, rule: CompiledRule): void {
  const list = lists.get(key);
  if (!list) lists.set(key, [rule]);
  else if (list.at(-1) !== rule) list.push(rule);
}

export function indexSubjects(all: readonly CompiledRule[]): SubjectIndex {
  if (all.length <= SCAN_LENGTH) return { all, first: all, later: undefined };
  const first = all.slice(0, SCAN_LENGTH / 2);
  const later: RulesBySubject = {
    user: new Map(),
    group: new Map(),
    agent: new Map(),
    role: new Map(),
    everyone: [],
  };
  for (const rule of all.slice(first.length)) {
    if (!rule.definition.subjects) later.everyone.push(rule);
    for (const subject of rule.definition.subjects ?? []) {
      // Every key of an entry must hold, so listing it under its narrowest key is enough.
      const key = SUBJECT_KEYS.find((candidate) => subject[candidate] !== undefined) as keyof Subject;
      addRule(later[key], subject[key] as string, rule);
    }
  }
  return { all, first, later };
}

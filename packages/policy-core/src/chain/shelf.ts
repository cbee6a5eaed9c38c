import type { ToolCall } from "../schemas/call.js";
import type { Decision } from "../schemas/decision.js";
import type { Subject } from "../schemas/policy.js";
import { type CompiledRule, matchesSubject, matchesTarget } from "./compile-rule.js";
import { mayMatch } from "./filter.js";
import { runQuickTest } from "./quick-test.js";

/** So many rules are quicker to try one by one than to look up by subject. */
export const SCAN_LENGTH = 32;

const SUBJECT_KEYS = ["user", "group", "agent", "role"] as const;

type SubjectIndex = Record<keyof Subject, Map<string, CompiledRule[]>> & { everyone: CompiledRule[] };

/** Rules in chain order. Those after the first few are also filed by subject. */
export interface Shelf {
  readonly rules: readonly CompiledRule[];
  readonly head: readonly CompiledRule[];
  readonly tail: SubjectIndex | undefined;
}

/** The earliest place found so far at which the chain stops. */
export interface Stop {
  readonly position: number;
  readonly decision: Decision | undefined;
}

/** An unknown condition or a classifier was met, which only the full walk can account for. It ends every scan. */
const UNSURE: Stop = { position: -1, decision: undefined };

/** Adds a rule to one of a map's lists, once. Rules arrive in order, so each list stays sorted. */
export function fileUnder<Key>(lists: Map<Key, CompiledRule[]>, key: Key, rule: CompiledRule): void {
  const list = lists.get(key);
  if (!list) lists.set(key, [rule]);
  else if (list.at(-1) !== rule) list.push(rule);
}

export function createShelf(rules: readonly CompiledRule[]): Shelf {
  if (rules.length <= SCAN_LENGTH) return { rules, head: rules, tail: undefined };
  const tail: SubjectIndex = {
    user: new Map(),
    group: new Map(),
    agent: new Map(),
    role: new Map(),
    everyone: [],
  };
  const headLength = SCAN_LENGTH / 2;
  for (const rule of rules.slice(headLength)) {
    if (!rule.definition.subjects) tail.everyone.push(rule);
    for (const subject of rule.definition.subjects ?? []) {
      // Every key of an entry must hold, so filing it under its narrowest key is enough.
      const key = SUBJECT_KEYS.find((candidate) => subject[candidate] !== undefined) as keyof Subject;
      fileUnder(tail[key], subject[key] as string, rule);
    }
  }
  return { rules, head: rules.slice(0, headLength), tail };
}

/** Where a rule that is in scope stops the chain, or undefined if one of its conditions does not match. */
export function stopAt(rule: CompiledRule, call: ToolCall): Stop | undefined {
  let isSure = !rule.hasClassifier;
  for (let test = rule.firstTest; test !== undefined; test = test.next) {
    const outcome = runQuickTest(test, call);
    if (outcome === false) return undefined;
    if (outcome !== true) isSure = false;
  }
  return isSure ? rule : UNSURE;
}

function scan(
  rules: readonly CompiledRule[] | undefined,
  best: Stop,
  call: ToolCall,
  pack: string | undefined,
  filter: number,
): Stop {
  if (rules === undefined) return best;
  for (const rule of rules) {
    if (rule.position >= best.position) break;
    if (
      !mayMatch(rule.filter, filter) ||
      !matchesSubject(rule, call) ||
      !matchesTarget(rule, call.tool, pack)
    )
      continue;
    const stop = stopAt(rule, call);
    if (stop !== undefined) return stop;
  }
  return best;
}

/** The shelf's first stop for a call, if that comes before `before`. */
function searchShelf(
  { head, tail }: Shelf,
  before: Stop,
  call: ToolCall,
  pack: string | undefined,
  filter: number,
): Stop {
  let best = scan(head, before, call, pack, filter);
  if (tail === undefined || best.position <= (head[head.length - 1] as CompiledRule).position) return best;

  const { user, agent } = call;
  best = scan(tail.everyone, best, call, pack, filter);
  best = scan(tail.role.get(user.role), best, call, pack, filter);
  best = scan(tail.user.get(user.id), best, call, pack, filter);
  for (const group of user.groups) best = scan(tail.group.get(group), best, call, pack, filter);
  if (agent == null) return best;
  best = scan(tail.agent.get(agent), best, call, pack, filter);
  return scan(tail.agent.get("*"), best, call, pack, filter);
}

export function searchShelves(
  shelves: readonly Shelf[],
  end: Stop,
  call: ToolCall,
  pack: string | undefined,
  filter: number,
): Stop {
  let best = end;
  for (const shelf of shelves) best = searchShelf(shelf, best, call, pack, filter);
  return best;
}

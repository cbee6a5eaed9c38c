// Finds the deciding rule without reading the rules that cannot match. It handles only conditions that are
// plainly matched or not matched, and leaves the rest to the walk, which defines what a policy means.
import type { ToolCall } from "../schemas/call.js";
import type { Decision } from "../schemas/decision.js";
import type { Candidates } from "./candidates.js";
import { type CompiledRule, matchesSubject, matchesTarget } from "./compile-rule.js";
import { mayMatch } from "./filter.js";
import { runQuickTest } from "./quick-test.js";
import type { SubjectIndex } from "./subject-index.js";

/** A rule that matches. With no decision, it may match, and only the walk can tell. */
interface Matching {
  readonly position: number;
  readonly decision: Decision | undefined;
}

/** It comes before every rule, so it ends the search. */
const NEEDS_WALK: Matching = { position: -1, decision: undefined };

/** Undefined if a condition is not matched. */
function testConditions(rule: CompiledRule, call: ToolCall): Matching | undefined {
  let needsWalk = rule.needsWalk;
  for (let test = rule.firstTest; test !== undefined; test = test.next) {
    const result = runQuickTest(test, call);
    if (result === false) return undefined;
    if (result !== true) needsWalk = true;
  }
  return needsWalk ? NEEDS_WALK : rule;
}

/** A search through several lists of rules, which keeps the earliest match so far. */
interface Search {
  readonly call: ToolCall;
  readonly pack: string | undefined;
  readonly filter: number;
  earliest: Matching | undefined;
}

function searchList(rules: readonly CompiledRule[] | undefined, search: Search): void {
  if (rules === undefined) return;
  const { call, pack, filter, earliest } = search;
  for (const rule of rules) {
    if (earliest !== undefined && rule.position >= earliest.position) return;
    if (!mayMatch(rule.filter, filter) || !matchesSubject(rule, call)) continue;
    const matching = matchesTarget(rule, call.tool, pack) ? testConditions(rule, call) : undefined;
    if (matching === undefined) continue;
    search.earliest = matching;
    return;
  }
}

function searchIndex({ first, later }: SubjectIndex, search: Search): void {
  searchList(first, search);
  if (later === undefined) return;
  const lastOfFirst = first[first.length - 1] as CompiledRule;
  if (search.earliest !== undefined && search.earliest.position <= lastOfFirst.position) return;

  const { user, agent } = search.call;
  searchList(later.everyone, search);
  searchList(later.role.get(user.role), search);
  searchList(later.user.get(user.id), search);
  for (const group of user.groups) searchList(later.group.get(group), search);
  if (agent == null) return;
  searchList(later.agent.get(agent), search);
  searchList(later.agent.get("*"), search);
}

function searchIndexes(indexes: readonly SubjectIndex[], search: Search): Matching | undefined {
  for (const index of indexes) searchIndex(index, search);
  return search.earliest;
}

/** The first rule that matches a call, or undefined if the default decides. `filter` is the call's. */
export function findFirstMatch(
  { gathered, indexes, pack }: Candidates,
  call: ToolCall,
  filter: number,
): Matching | undefined {
  for (let index = 0; index < gathered.length; index += 2) {
    if (!mayMatch(gathered[index] as number, filter)) continue;
    const rule = gathered[index + 1] as CompiledRule;
    const matching = matchesSubject(rule, call) ? testConditions(rule, call) : undefined;
    if (matching !== undefined) return matching;
  }
  return indexes && searchIndexes(indexes, { call, pack, filter, earliest: undefined });
}

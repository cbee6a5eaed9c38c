import type { PolicyDocument, ToolRule } from "../../index.js";
import type { Formula } from "../search/formula.js";
import type { Chain } from "../search/search.js";
import type { CallSpace } from "./call-space.js";
import { memoryMeanings } from "./memory-variables.js";

export interface PlacedRule {
  readonly rule: ToolRule;
  /** Its place among the rules that can decide. */
  readonly position: number;
  readonly applies: Formula;
  /** What the memories that it reads are, beyond their names. */
  readonly memories: readonly string[];
}

export interface RuleList {
  readonly all: readonly PlacedRule[];
  /** In order, the rules that may share a call with this one. The rest are for other tools. */
  near(rule: ToolRule | undefined): readonly PlacedRule[];
  /** Those of them that come before it. Every rule comes before the default, which `undefined` stands for. */
  above(placed: PlacedRule | undefined): readonly PlacedRule[];
}

/** The only tools that a rule can apply to, if it names each in full. */
function toolsNamedBy(rule: ToolRule | undefined): string[] | undefined {
  const names = rule?.targets?.map(({ tool }) => tool ?? "*");
  return names?.some((name) => name.includes("*")) ? undefined : names;
}

export function listRules(document: PolicyDocument, space: CallSpace): RuleList {
  const all = document.rules
    .filter((rule) => rule.enabled !== false && !rule.monitor)
    .map((rule, position) => ({
      rule,
      position,
      applies: space.applies(rule),
      memories: (rule.conditions ?? []).flatMap((each) => memoryMeanings(each, document.memory ?? {})),
    }));
  const broad: PlacedRule[] = [];
  const byTool = new Map<string, PlacedRule[]>();
  for (const placed of all) {
    const names = toolsNamedBy(placed.rule);
    if (!names) broad.push(placed);
    for (const name of new Set(names)) {
      const rules = byTool.get(name) ?? [];
      byTool.set(name, rules);
      rules.push(placed);
    }
  }
  function near(rule: ToolRule | undefined): readonly PlacedRule[] {
    const names = toolsNamedBy(rule);
    if (!names) return all;
    const lists = names.map((name) => byTool.get(name) ?? []);
    // One tool's rules are in order already, and merging them anew for each would be most of the work.
    const named = (lists.length === 1 && lists[0]) || [...new Set(lists.flat())];
    if (lists.length === 1 && broad.length === 0) return named;
    return broad.concat(named).sort((a, b) => a.position - b.position);
  }
  return {
    all,
    near,
    above: (placed) =>
      placed ? near(placed.rule).filter(({ position }) => position < placed.position) : all,
  };
}

/** Met by the calls to which none of these rules applies. */
export const passingAll = (rules: readonly PlacedRule[]): Chain => ({
  rules: rules.map(({ rule, applies }) => ({ id: rule.id, applies, mayDecide: false })),
  defaultMayDecide: true,
});

/** Met by the calls that these rules, and then the default, decide with the given effect. */
export const endingIn = (
  effect: ToolRule["effect"],
  rules: readonly PlacedRule[],
  document: PolicyDocument,
): Chain => ({
  rules: rules.map(({ rule, applies }) => ({ id: rule.id, applies, mayDecide: rule.effect === effect })),
  defaultMayDecide: document.default === effect,
});

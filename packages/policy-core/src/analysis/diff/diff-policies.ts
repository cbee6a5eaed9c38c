import { withOneEffect } from "../../chain/when-unknown.js";
import {
  CallError,
  type CatalogTool,
  compilePolicy,
  type Effect,
  type Policy,
  type ToolCall,
} from "../../index.js";
import { asJson, lacksAnswer, tryDecide } from "../calls.js";
import { EFFECT_CHANGES, type EffectChange } from "../effect-changes.js";
import { createBudget } from "../search/budget.js";
import { ALWAYS } from "../search/formula.js";
import { type Answer, search } from "../search/search.js";
import { createCallSpace } from "../space/call-space.js";
import { endingIn, listRules, type PlacedRule, passingAll, type RuleList } from "../space/rule-list.js";
import { pairRules } from "./pair-rules.js";

export interface DiffOptions {
  /** The catalog. With it, a tool that it knows is only ever in its own packs, and examples use real tools. */
  tools?: readonly CatalogTool[];
  /** How many steps the search may take. Default: 20 million. */
  budget?: number;
  /** Default: 10. */
  maxExamples?: number;
}

/** A call whose effect changes. A rule id is null where the default decides. */
export interface DiffExample {
  call: ToolCall;
  before: Effect;
  after: Effect;
  before_rule_id: string | null;
  after_rule_id: string | null;
  /** Present when the example is a call on which a classifier gives no answer. */
  classifier_fails?: true;
}

export interface PolicyDiff {
  result: "same" | "different" | "unknown";
  /** Newly allowed calls first. */
  examples: DiffExample[];
  /**
   * The changes for which there is neither an example nor a proof that there is none. `opaque` means
   * that a pattern, a classifier or the like stood in the way.
   */
  unsettled: { rule_id: string | null; cause: "opaque" | "budget" }[];
}

const DEFAULT_BUDGET = 20_000_000;

/** No one question may take more than this share of the budget, so that a hard one does not starve the rest. */
const LARGEST_SHARE = 1 / 4;

interface Side {
  readonly policy: Policy;
  readonly rules: RuleList;
}

/** A rule, or with no `decider` the default, that may decide a call on which the policies differ. */
interface Suspect {
  readonly side: "before" | "after";
  readonly decider?: PlacedRule;
  readonly effect: Effect;
}

/**
 * Proves that two policies give every call the same effect, or finds calls on which they differ.
 *
 * @example
 * const { result, examples } = diffPolicies(saved, draft);
 * @throws PolicyError if either document is not a valid policy.
 */
export function diffPolicies(before: unknown, after: unknown, options: DiffOptions = {}): PolicyDiff {
  const { tools, budget: steps = DEFAULT_BUDGET, maxExamples = 10 } = options;
  const budget = createBudget(steps);
  const space = createCallSpace(tools ?? [], budget);
  const toSide = (document: unknown): Side => {
    const policy = compilePolicy(document, { tools });
    const rules = policy.document.rules.flatMap(withOneEffect);
    return { policy, rules: listRules({ ...policy.document, rules }, space) };
  };
  const sides = { before: toSide(before), after: toSide(after) };
  const twins = pairRules(sides.before.rules.all, sides.after.rules.all);

  /** Looks for a call that the suspect decides on its side, and whose effect changes in this way. */
  function seek({ side, decider }: Suspect, change: EffectChange): Answer<DiffExample> {
    const otherSide = side === "before" ? "after" : "before";
    const { rules, policy } = sides[otherSide];
    const above = sides[side].rules.above(decider);
    const ruledOut = new Set(above.map((placed) => twins.get(placed)));
    const rivals = rules.near(decider?.rule).filter((placed) => !ruledOut.has(placed));
    budget.spend(above.length);
    const confirm = (): DiffExample | undefined =>
      space
        .calls()
        .map((call) => compare(asJson(call), sides.before.policy, sides.after.policy))
        .find((example) => example?.before === change.before && example.after === change.after);
    const chains = [passingAll(above), endingIn(change[otherSide], rivals, policy.document)];
    return search({ goal: decider?.applies ?? ALWAYS, chains, confirm }, budget);
  }

  const suspects = listSuspects(sides, twins);
  const examples = new Map<string, DiffExample>();
  const unsettled = new Map<string | null, "opaque" | "budget">();
  for (const change of EFFECT_CHANGES) {
    for (const suspect of suspects.filter(({ side, effect }) => effect === change[side])) {
      if (examples.size >= Math.max(1, maxExamples)) break;
      const answer = budget.within(steps * LARGEST_SHARE, () => seek(suspect, change));
      if (answer?.kind === "example") {
        const { call: _, ...outcome } = answer.example;
        const key = JSON.stringify(outcome);
        if (!examples.has(key)) examples.set(key, answer.example);
      } else if (answer?.kind !== "none") {
        unsettled.set(suspect.decider?.rule.id ?? null, answer ? "opaque" : "budget");
      }
    }
  }
  const proved = unsettled.size === 0 ? "same" : "unknown";
  return {
    result: examples.size > 0 ? "different" : proved,
    examples: [...examples.values()],
    unsettled: [...unsettled].map(([rule_id, cause]) => ({ rule_id, cause })),
  };
}

/**
 * If paired rules decide a call on both sides, they are twins and agree. So where effects differ, a rule
 * with no twin decides on its side, or else the default has changed.
 */
function listSuspects(
  sides: Record<Suspect["side"], Side>,
  twins: ReadonlyMap<PlacedRule, PlacedRule>,
): Suspect[] {
  const rules = (["after", "before"] as const).flatMap((side) =>
    sides[side].rules.all
      .filter((placed) => !twins.has(placed))
      .map((decider) => ({ side, decider, effect: decider.rule.effect })),
  );
  const effect = sides.after.policy.document.default;
  return effect === sides.before.policy.document.default ? rules : [{ side: "after", effect }, ...rules];
}

function compare(call: ToolCall, beforePolicy: Policy, afterPolicy: Policy): DiffExample | undefined {
  const [before, after] = [tryDecide(beforePolicy, call), tryDecide(afterPolicy, call)];
  if (before instanceof CallError || after instanceof CallError) return undefined;
  return {
    call,
    before: before.effect,
    after: after.effect,
    before_rule_id: before.rule_id,
    after_rule_id: after.rule_id,
    ...(lacksAnswer(before) || lacksAnswer(after) ? { classifier_fails: true } : {}),
  };
}

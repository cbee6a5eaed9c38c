import { withOneEffect } from "../../chain/when-unknown.js";
import {
  CallError,
  type CatalogTool,
  compilePolicy,
  type Effect,
  type MemoryChange,
  memoryChangesBetween,
  type Policy,
  type RedactionChange,
  redactionChangesBetween,
} from "../../index.js";
import { type Example, inputsOf, lacksAnswer, tryDecide } from "../calls.js";
import { EFFECT_CHANGES, type EffectChange } from "../effect-changes.js";
import { createBudget } from "../search/budget.js";
import { ALWAYS } from "../search/formula.js";
import { type Answer, search } from "../search/search.js";
import { createCallSpace } from "../space/call-space.js";
import { endingIn, listRules, type PlacedRule, passingAll } from "../space/rule-list.js";
import { budgetsBehindAsks, type Side } from "./changed-budgets.js";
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
export interface DiffExample extends Example {
  before: Effect;
  after: Effect;
  before_rule_id: string | null;
  after_rule_id: string | null;
  /** Present when the example is a call on which a classifier gives no answer. */
  classifier_fails?: true;
  /** Likewise, when a memory is unknown, as it is for a call with no session. */
  memory_unknown?: true;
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
  /** Present if a memory changes. */
  memory?: MemoryChange[];
  /** Present if an entry of `redact` changes. `result` is about effects alone. */
  redact?: RedactionChange[];
}

const DEFAULT_BUDGET = 20_000_000;

/** No one question may take more than this share of the budget, so that a hard one does not starve the rest. */
const LARGEST_SHARE = 1 / 4;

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
  const policies = [compilePolicy(before, { tools }), compilePolicy(after, { tools })] as const;
  const space = createCallSpace(policies, tools ?? [], budget);
  const toSide = (policy: Policy): Side => {
    const rules = policy.document.rules.flatMap(withOneEffect);
    return { policy, rules: listRules({ ...policy.document, rules }, space.of(policy)) };
  };
  const sides = { before: toSide(policies[0]), after: toSide(policies[1]) };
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
        .examples()
        .map((example) => compare(example, sides.before.policy, sides.after.policy))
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
        const key = JSON.stringify({ ...answer.example, call: undefined, memory: undefined });
        if (!examples.has(key)) examples.set(key, answer.example);
      } else if (answer?.kind !== "none") {
        unsettled.set(suspect.decider?.rule.id ?? null, answer ? "opaque" : "budget");
      }
    }
  }
  if (examples.size === 0) {
    const behindAsks = budget.within(steps * LARGEST_SHARE, () => [
      ...budgetsBehindAsks(sides.before, sides.after, budget),
      ...budgetsBehindAsks(sides.after, sides.before, budget),
    ]);
    for (const { rule } of behindAsks ?? []) unsettled.set(rule.id, "opaque");
    if (!behindAsks && unsettled.size === 0) unsettled.set(null, "budget");
  }
  const memory = memoryChangesBetween(sides.before.policy.document, sides.after.policy.document);
  const redact = redactionChangesBetween(sides.before.policy.document, sides.after.policy.document);
  const proved = unsettled.size === 0 ? "same" : "unknown";
  return {
    result: examples.size > 0 ? "different" : proved,
    examples: [...examples.values()],
    unsettled: [...unsettled].map(([rule_id, cause]) => ({ rule_id, cause })),
    ...(memory.length > 0 && { memory }),
    ...(redact.length > 0 && { redact }),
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

function compare(example: Example, beforePolicy: Policy, afterPolicy: Policy): DiffExample | undefined {
  const { call } = example;
  const inputs = inputsOf(example);
  const [before, after] = [tryDecide(beforePolicy, call, inputs), tryDecide(afterPolicy, call, inputs)];
  if (before instanceof CallError || after instanceof CallError) return undefined;
  const lacksMemory = [before, after].some(({ unknown }) =>
    unknown?.some(({ cause }) => cause === "no_memory"),
  );
  return {
    ...example,
    before: before.effect,
    after: after.effect,
    before_rule_id: before.rule_id,
    after_rule_id: after.rule_id,
    ...(lacksAnswer(before) || lacksAnswer(after) ? { classifier_fails: true } : {}),
    ...(lacksMemory && { memory_unknown: true }),
  };
}

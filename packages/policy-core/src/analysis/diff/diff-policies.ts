import {
  CallError,
  type CatalogTool,
  compilePolicy,
  type Effect,
  type Policy,
  type ToolCall,
} from "../../index.js";
import { asJson, lacksAnswer, tryDecide } from "../calls.js";
import { EFFECT_CHANGES } from "../effect-changes.js";
import { createBudget } from "../search/budget.js";
import { ALWAYS } from "../search/formula.js";
import { search } from "../search/search.js";
import { createCallSpace } from "../space/call-space.js";
import { endingIn, listRules, type PlacedRule, passingAll, type RuleList } from "../space/rule-list.js";
import { unpairedRules } from "./changed-rules.js";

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
    return { policy, rules: listRules(policy.document, space) };
  };
  const sides = { before: toSide(before), after: toSide(after) };
  const changed = changedDeciders(sides.before, sides.after);
  const confirm = (): DiffExample | undefined =>
    space
      .calls()
      .map((call) => compare(asJson(call), sides.before.policy, sides.after.policy))
      .find(Boolean);

  const examples = new Map<string, DiffExample>();
  const unsettled = new Map<string | null, "opaque" | "budget">();
  for (const change of EFFECT_CHANGES) {
    for (const [own, other] of [
      ["after", "before"],
      ["before", "after"],
    ] as const) {
      for (const decider of changed[own]) {
        if (examples.size >= Math.max(1, maxExamples)) break;
        if ((decider?.rule.effect ?? sides[own].policy.document.default) !== change[own]) continue;
        const answer = budget.within(steps * LARGEST_SHARE, () => {
          const { rules, policy } = sides[other];
          const chains = [
            passingAll(sides[own].rules.above(decider)),
            endingIn(change[other], rules.near(decider?.rule), policy.document),
          ];
          const confirmChange = (): DiffExample | undefined => {
            const example = confirm();
            return example?.before === change.before && example.after === change.after ? example : undefined;
          };
          return search({ goal: decider?.applies ?? ALWAYS, chains, confirm: confirmChange }, budget);
        });
        if (answer?.kind === "example") {
          const { before, after, before_rule_id, after_rule_id } = answer.example;
          const key = JSON.stringify([before, after, before_rule_id, after_rule_id]);
          if (!examples.has(key)) examples.set(key, answer.example);
        } else if (answer?.kind !== "none") {
          unsettled.set(decider?.rule.id ?? null, answer ? "opaque" : "budget");
        }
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
 * Rules that both policies hold in the same order agree with each other. So where effects differ, one of
 * the other rules decides on its side, or else the default (`undefined` here) has changed.
 */
function changedDeciders(before: Side, after: Side): Record<"before" | "after", (PlacedRule | undefined)[]> {
  const rulesOf = ({ rules }: Side) => rules.all.map(({ rule }) => rule);
  const unpaired = unpairedRules(rulesOf(before), rulesOf(after));
  const newDefault = before.policy.document.default === after.policy.document.default ? [] : [undefined];
  return {
    before: before.rules.all.filter(({ rule }) => unpaired.before.has(rule)),
    after: [...newDefault, ...after.rules.all.filter(({ rule }) => unpaired.after.has(rule))],
  };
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

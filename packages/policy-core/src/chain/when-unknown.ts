import type { Effect } from "../format/keywords.js";
import type { ToolRule } from "../schemas/policy.js";

/** What a rule does when a condition is unknown and none has failed. Deciding and analysis both ask here. */
export const effectWhenUnknown = ({ effect, if_unknown }: ToolRule): Effect | "skip" =>
  if_unknown ?? (effect === "allow" ? "skip" : effect);

export const appliesWhenUnknown = (rule: ToolRule): boolean => effectWhenUnknown(rule) !== "skip";

/** The same as rules with one effect each: a block that asks when unsure is a block on a match, and then an ask. */
export const withOneEffect = (rule: ToolRule): ToolRule[] =>
  rule.effect === "block" && rule.if_unknown === "ask"
    ? [
        { ...rule, if_unknown: "skip" },
        { ...rule, effect: "ask" },
      ]
    : [rule];

import { compileGlob, type ToolRule } from "@rulebench/policy-core";
import { useMemo } from "react";
import { type Names, plainText, ruleSentence } from "../wording/sentence.js";
import type { ListedRule } from "./rule-list.js";

/** The rules that have this effect and hold every word of the search. A tool's name finds `refund_*` too. */
export function useListedRules(
  rules: readonly ToolRule[],
  names: Names,
  search: string,
  effect: string,
): ListedRule[] {
  const textOf = useMemo(() => {
    const texts = new WeakMap<ToolRule, string>();
    return (rule: ToolRule): string => {
      const text =
        texts.get(rule) ??
        [rule.id, rule.name, rule.reason, plainText(ruleSentence(rule, names))].join(" ").toLowerCase();
      texts.set(rule, text);
      return text;
    };
  }, [names]);

  return useMemo(() => {
    const words = search.split(/\s+/).filter(Boolean);
    const holds = (rule: ToolRule, word: string): boolean =>
      textOf(rule).includes(word.toLowerCase()) ||
      !!rule.targets?.some(({ tool }) => tool && tool !== "*" && compileGlob(tool)(word));
    return rules
      .map((rule, position) => ({ rule, position }))
      .filter(
        ({ rule }) => (effect === "" || rule.effect === effect) && words.every((word) => holds(rule, word)),
      );
  }, [rules, textOf, search, effect]);
}

import type { TestCase } from "@rulebench/rule-eval";
import { parseJson } from "../../ui/index.js";

export interface Fact {
  name: string;
  value: string;
}

/** What is typed in the right column. Only the open tab is judged. */
export interface Sample {
  tab: "code" | "scenario";
  code: string;
  narrative: string;
  facts: Fact[];
}

export type JudgedInput = Pick<TestCase, "input_type" | "sample_input">;

export const EMPTY_SAMPLE: Sample = { tab: "code", code: "", narrative: "", facts: [] };

/** JSON if it is JSON, and else text. A number too long to hold exactly, such as a card's, stays text. */
export function factValue(text: string): unknown {
  const parsed = parseJson(text);
  if (!parsed.ok) return text;
  return typeof parsed.value === "number" && Math.abs(parsed.value) > Number.MAX_SAFE_INTEGER
    ? text
    : parsed.value;
}

export function problemWithFact(facts: readonly Fact[], index: number): string | undefined {
  const name = facts[index]?.name.trim();
  if (!name) return facts[index]?.value ? "Name this fact" : undefined;
  if (name === "narrative") return "This name is the narrative's";
  return facts.slice(0, index).some((earlier) => earlier.name.trim() === name)
    ? "This name is used above"
    : undefined;
}

/** The open tab as a test case would hold it, or nothing while it is empty or has a problem. */
export function inputOf({ tab, code, narrative, facts }: Sample): JudgedInput | undefined {
  if (tab === "code") return code.trim() ? { input_type: "code", sample_input: code } : undefined;
  if (facts.some((_, index) => problemWithFact(facts, index))) return undefined;
  const named = facts.flatMap(({ name, value }) => (name.trim() ? [[name.trim(), factValue(value)]] : []));
  if (named.length === 0)
    return narrative.trim() ? { input_type: "facts", sample_input: narrative } : undefined;
  const all = { ...(narrative.trim() && { narrative }), ...Object.fromEntries(named) };
  return { input_type: "facts", sample_input: JSON.stringify(all, null, 2) };
}

import type { TestCase } from "@rulebench/rule-eval";
import { parseJson } from "../../ui/index.js";

export interface Fact {
  name: string;
  value: string;
}

export type Tab = "code" | "scenario";

/** What is typed in the right column. Only the open tab is judged. */
export interface Sample {
  tab: Tab;
  code: string;
  narrative: string;
  facts: Fact[];
  /** For each tab, the last text that the model suggested. */
  suggested?: Partial<Record<Tab, string>>;
  /** For each tab, what the person had typed when a suggestion took its place. */
  replaced?: Partial<Record<Tab, Partial<Sample>>>;
}

export type JudgedInput = Pick<TestCase, "input_type" | "sample_input">;

export const EMPTY_SAMPLE: Sample = { tab: "code", code: "", narrative: "", facts: [] };

/** A value as JSON text. What is JSON already is not parsed and written again, which would make 1.10 into 1.1. */
export const factJson = (text: string): string => (parseJson(text).ok ? text.trim() : JSON.stringify(text));

const fieldsOf = ({ code, narrative, facts }: Sample, tab: Tab): Partial<Sample> =>
  tab === "code" ? { code } : { narrative, facts };

function holdsTypedWork({ code, narrative, facts, suggested }: Sample, tab: Tab): boolean {
  const text = tab === "code" ? code : narrative;
  return (text.trim() !== "" && text !== suggested?.[tab]) || (tab === "scenario" && facts.length > 0);
}

/** Facts go with the narrative, since those of another scenario would contradict the new one. */
export function withSuggestion(sample: Sample, tab: Tab, text: string): Sample {
  return {
    ...sample,
    tab,
    ...(tab === "code" ? { code: text } : { narrative: text, facts: [] }),
    suggested: { ...sample.suggested, [tab]: text },
    ...(holdsTypedWork(sample, tab) && { replaced: { ...sample.replaced, [tab]: fieldsOf(sample, tab) } }),
  };
}

/** If the suggestion has been edited since, that takes the other's place, so neither is lost. */
export function withTypedWorkBack(sample: Sample): Sample {
  const { tab, replaced } = sample;
  const setAside = holdsTypedWork(sample, tab) ? fieldsOf(sample, tab) : undefined;
  return { ...sample, ...replaced?.[tab], replaced: { ...replaced, [tab]: setAside } };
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
  const named = facts.filter(({ name }) => name.trim());
  if (named.length === 0)
    return narrative.trim() ? { input_type: "facts", sample_input: narrative } : undefined;
  const lines = [
    ...(narrative.trim() ? [`  "narrative": ${JSON.stringify(narrative)}`] : []),
    ...named.map(({ name, value }) => `  ${JSON.stringify(name.trim())}: ${factJson(value)}`),
  ];
  return { input_type: "facts", sample_input: `{\n${lines.join(",\n")}\n}` };
}

import { classify } from "../tools/classify.js";
import { kindOf, kindRank, sourceHeading } from "../tools/kinds.js";
import type { ToolRow } from "./row.js";

export type GroupId = "effect_unknown" | "reads_data" | "not_set";

/** The rows under one heading, in order, each with the text that a search reads. */
export interface Section {
  key: string;
  group: GroupId;
  heading: string;
  rank: number;
  entries: { row: ToolRow; search_text: string }[];
}

function placeOf({ tool, status }: ToolRow): Omit<Section, "entries"> {
  if (status) {
    return { key: status, group: "not_set", heading: status, rank: status === "Simulated success" ? 0 : 1 };
  }
  const group = classify(tool) === "reads_data" ? "reads_data" : "effect_unknown";
  const sourceId = kindOf(tool.kind).source_noun ? (tool.source?.id ?? "") : "";
  return {
    key: `${group}/${tool.kind}/${sourceId}`,
    group,
    heading: sourceHeading(tool),
    rank: kindRank(tool.kind),
  };
}

export function searchText(...parts: string[]): string {
  return parts.join("\n").toLowerCase();
}

const collator = new Intl.Collator("en", { numeric: true });
export const byName = (a: string, b: string): number => collator.compare(a, b);

export function arrangeSections(rows: Iterable<ToolRow>): Section[] {
  const sections = new Map<string, Section>();
  for (const row of [...rows].sort((a, b) => byName(a.tool.name, b.tool.name))) {
    const place = placeOf(row);
    const section = sections.get(place.key) ?? { ...place, entries: [] };
    sections.set(place.key, section);
    const { tool, status = "" } = row;
    section.entries.push({
      row,
      search_text: searchText(tool.name, tool.description, sourceHeading(tool), status),
    });
  }
  return [...sections.values()].sort((a, b) => a.rank - b.rank || byName(a.heading, b.heading));
}

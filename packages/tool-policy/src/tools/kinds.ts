import type { AgentTool } from "./agent-tool.js";

interface Kind {
  label: string;
  /** What its source is called, for the kinds that are listed by source. */
  source_noun?: string;
  /** Whether a tool's id is made from its source's, so that replacing the source renews every id. */
  ids_follow_source?: boolean;
}

const KINDS = new Map<string, Kind>([
  ["custom_api", { label: "Custom API", source_noun: "API group" }],
  ["plugin", { label: "Plugins", source_noun: "plugin", ids_follow_source: true }],
  ["mcp", { label: "MCP", source_noun: "server", ids_follow_source: true }],
  ["agent", { label: "Other agents" }],
  ["a2a", { label: "A2A" }],
  ["built_in", { label: "Built-in" }],
]);
const ORDER = [...KINDS.keys()];

export function kindOf(kind: string): Kind {
  return KINDS.get(kind) ?? { label: "Other tools" };
}

export function kindRank(kind: string): number {
  return KINDS.has(kind) ? ORDER.indexOf(kind) : ORDER.length;
}

/** Where a tool comes from, as the page heads it: "MCP · Calendar", "Other agents". */
export function sourceHeading({ kind, source }: Pick<AgentTool, "kind" | "source">): string {
  const { label, source_noun } = kindOf(kind);
  return source && source_noun ? `${label} · ${source.name}` : label;
}

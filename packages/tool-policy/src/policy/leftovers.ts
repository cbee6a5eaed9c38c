import type { ToolSetting } from "../settings/setting.js";
import type { AgentTool, ToolSource } from "../tools/agent-tool.js";
import { kindOf, kindRank, sourceHeading } from "../tools/kinds.js";
import { byName } from "./sections.js";

/** Settings whose tools are gone, from one source. */
export interface LeftoverGroup {
  key: string;
  heading: string;
  reason: string;
  settings: ToolSetting[];
  /** Where Move all can send them, the likeliest first. Empty unless they came from a server or a plugin. */
  move_all_targets: ToolSource[];
}

export function groupLeftovers(leftovers: ToolSetting[], current: AgentTool[]): LeftoverGroup[] {
  const groups = new Map<string, [ToolSetting, ...ToolSetting[]]>();
  const inOrder = leftovers.toSorted(
    ({ reviewed: a }, { reviewed: b }) => kindRank(a.kind) - kindRank(b.kind) || byName(a.name, b.name),
  );
  for (const setting of inOrder) {
    const { label, ids_follow_source } = kindOf(setting.reviewed.kind);
    const key = ids_follow_source ? `${label}/${setting.reviewed.source?.id}` : label;
    const group = groups.get(key);
    if (group) group.push(setting);
    else groups.set(key, [setting]);
  }
  return [...groups].map(([key, settings]) => ({ key, settings, ...explain(settings, current) }));
}

const DELETED = "Deleted from the agent.";

function explain(
  settings: [ToolSetting, ...ToolSetting[]],
  current: AgentTool[],
): Omit<LeftoverGroup, "key" | "settings"> {
  const { kind, source } = settings[0].reviewed;
  const { label, source_noun, ids_follow_source } = kindOf(kind);
  if (!ids_follow_source || !source) return { heading: label, reason: DELETED, move_all_targets: [] };

  const names = new Set(settings.map((setting) => setting.reviewed.name));
  const candidates = new Map<string, { source: ToolSource; shared: number }>();
  for (const tool of current) {
    if (tool.kind !== kind || !tool.source) continue;
    const candidate = candidates.get(tool.source.id) ?? { source: tool.source, shared: 0 };
    candidates.set(tool.source.id, candidate);
    if (names.has(tool.name)) candidate.shared += 1;
  }
  const stillThere = candidates.get(source.id)?.source;
  candidates.delete(source.id);
  const isNamesake = (other: ToolSource): number => Number(other.name === source.name);
  const ranked = [...candidates.values()].sort(
    (a, b) => isNamesake(b.source) - isNamesake(a.source) || b.shared - a.shared,
  );
  const move_all_targets = ranked.map((candidate) => candidate.source);
  if (stillThere) {
    return { heading: sourceHeading({ kind, source: stillThere }), reason: DELETED, move_all_targets };
  }
  const addedAgain = ranked.some((other) => isNamesake(other.source) || other.shared === names.size);
  return {
    heading: `${sourceHeading({ kind, source })} (removed ${source_noun})`,
    reason: addedAgain
      ? `The ${source.name} ${source_noun} was removed and then added again, so its tools count as new.`
      : DELETED,
    move_all_targets,
  };
}

/** Where a moved setting came from, for the change list: "list_events on the removed server". */
export function describeOrigin({ reviewed }: ToolSetting, sourceIds: ReadonlySet<string>): string {
  const { name, kind, source } = reviewed;
  const { source_noun, ids_follow_source } = kindOf(kind);
  if (!ids_follow_source || !source) return name;
  return `${name} on ${sourceIds.has(source.id) ? source.name : `the removed ${source_noun}`}`;
}

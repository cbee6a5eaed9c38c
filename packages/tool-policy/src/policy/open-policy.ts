import type { ToolSetting } from "../settings/setting.js";
import type { AgentTool } from "../tools/agent-tool.js";
import { classify } from "../tools/classify.js";
import { groupLeftovers, type LeftoverGroup } from "./leftovers.js";
import { savedRow, type ToolRow } from "./row.js";
import { arrangeSections, type Section } from "./sections.js";
import { loadNotice, mergeVersions, type Version } from "./versions.js";

/** Saved settings matched with an agent's tools. Treat it as opaque, and pass it to the other functions. */
export interface ToolPolicy {
  readonly editable: boolean;
  readonly notice: string | undefined;
  readonly settings: ReadonlyMap<string, ToolSetting>;
  /** Every tool of either version, those that cannot be classified included. */
  readonly tools: readonly AgentTool[];
  readonly rows: ReadonlyMap<string, ToolRow>;
  readonly sections: readonly Section[];
  readonly leftovers: ReadonlyMap<string, ToolSetting>;
  readonly leftover_groups: readonly LeftoverGroup[];
}

export interface PolicyInput {
  settings: readonly ToolSetting[];
  draft: Version;
  published: Version;
}

/**
 * Does the sorting, hashing and matching once, so that each edit and each keystroke afterwards is cheap.
 *
 * @example
 * const policy = openPolicy({ settings: [], draft: { tools }, published: { tools: [] } });
 */
export function openPolicy({ settings, draft, published }: PolicyInput): ToolPolicy {
  const saved = new Map(settings.map((setting) => [setting.tool_id, setting]));
  const { tools, availabilityOf, failedSourceIds } = mergeVersions(draft, published);
  const hasFailed = ({ source }: Pick<AgentTool, "source">): boolean =>
    source !== undefined && failedSourceIds.has(source.id);

  const unmatched = settings.filter((setting) => !tools.has(setting.tool_id));
  const remembered = unmatched
    .filter((setting) => hasFailed(setting.reviewed))
    .map((setting): AgentTool => ({ ...setting.reviewed, id: setting.tool_id, enabled: true }));
  // A tool is known to be gone only when everything that could hold it has loaded.
  const bothLoaded = draft !== "failed" && published !== "failed";
  const leftovers = bothLoaded ? unmatched.filter((setting) => !hasFailed(setting.reviewed)) : [];

  const rows = new Map<string, ToolRow>();
  for (const tool of [...tools.values(), ...remembered]) {
    const toolClass = classify(tool);
    if (!toolClass) continue;
    const sourceFailed = hasFailed(tool);
    const availability = tools.has(tool.id) ? availabilityOf(tool.id) : undefined;
    rows.set(tool.id, savedRow(tool, { toolClass, saved: saved.get(tool.id), availability, sourceFailed }));
  }

  return {
    editable: draft !== "failed" || published !== "failed",
    notice: loadNotice(draft, published),
    settings: saved,
    tools: [...tools.values()],
    rows,
    sections: arrangeSections(rows.values()),
    leftovers: new Map(leftovers.map((setting) => [setting.tool_id, setting])),
    leftover_groups: groupLeftovers(leftovers, [...tools.values()]),
  };
}

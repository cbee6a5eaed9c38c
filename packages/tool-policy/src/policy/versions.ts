import type { AgentTool, VersionTools } from "../tools/agent-tool.js";

export type Availability =
  "Disabled" | "Disabled in Draft" | "Disabled in Published" | "Draft only" | "Published only";

/** A version's tools, or "failed" if they could not be read. One that was never published has no tools. */
export type Version = VersionTools | "failed";

type Presence = "on" | "off" | "absent" | "unknown";

function presenceIn(version: Version): (toolId: string) => Presence {
  if (version === "failed") return () => "unknown";
  const presence = new Map(version.tools.map((tool) => [tool.id, tool.enabled ? "on" : "off"] as const));
  return (toolId) => presence.get(toolId) ?? "absent";
}

function availability(draft: Presence, published: Presence): Availability | undefined {
  const mayRun = (presence: Presence): boolean => presence === "on" || presence === "unknown";
  if (!mayRun(draft) && !mayRun(published)) return "Disabled";
  if (draft === "off") return "Disabled in Draft";
  if (published === "off") return "Disabled in Published";
  if (published === "absent") return "Draft only";
  return draft === "absent" ? "Published only" : undefined;
}

export interface MergedVersions {
  /** Where both versions have a tool, this is the draft's. */
  tools: Map<string, AgentTool>;
  availabilityOf(toolId: string): Availability | undefined;
  failedSourceIds: Set<string>;
}

export function mergeVersions(draft: Version, published: Version): MergedVersions {
  const loaded = [draft, published].filter((version) => version !== "failed");
  const tools = new Map<string, AgentTool>();
  for (const tool of loaded.flatMap((version) => version.tools)) {
    if (!tools.has(tool.id)) tools.set(tool.id, tool);
  }
  const [inDraft, inPublished] = [presenceIn(draft), presenceIn(published)];
  return {
    tools,
    availabilityOf: (toolId) => availability(inDraft(toolId), inPublished(toolId)),
    failedSourceIds: new Set(loaded.flatMap((version) => version.failed_sources ?? []).map(({ id }) => id)),
  };
}

export function loadNotice(draft: Version, published: Version): string | undefined {
  if (draft === "failed" && published === "failed") {
    return "Neither the Draft nor the Published version could be loaded. Settings that can't be checked stay as they are.";
  }
  if (draft !== "failed" && published !== "failed") return undefined;
  const name = draft === "failed" ? "Draft" : "Published";
  return `The ${name} version couldn't be loaded. Settings for tools that only it has stay as they are.`;
}

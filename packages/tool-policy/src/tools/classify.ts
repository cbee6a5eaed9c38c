import type { AgentTool } from "./agent-tool.js";

export type ToolClass = "effect_unknown" | "reads_data" | "simulated_success" | "always_runs";

const PLUGIN_CLASSES = new Map<string | undefined, ToolClass>([
  ["unknown", "effect_unknown"],
  ["reads", "reads_data"],
  ["writes", "simulated_success"],
]);

/** Neither an HTTP method nor an MCP annotation is evidence here: both are claims from outside. */
export function classify({ kind, effect }: Pick<AgentTool, "kind" | "effect">): ToolClass | undefined {
  switch (kind) {
    case "custom_api":
    case "mcp":
    case "agent":
    case "a2a":
      return "effect_unknown";
    case "plugin":
      return PLUGIN_CLASSES.get(effect);
    case "built_in":
      return effect === "writes" ? "simulated_success" : "always_runs";
    default:
      return undefined;
  }
}

export function hasSwitch(toolClass: ToolClass | undefined): boolean {
  return toolClass === "effect_unknown" || toolClass === "reads_data";
}

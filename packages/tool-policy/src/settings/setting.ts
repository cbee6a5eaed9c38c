import { type Static, Type } from "@sinclair/typebox";
import { type AgentTool, AgentToolSchema } from "../tools/agent-tool.js";
import { classify, hasSwitch } from "../tools/classify.js";
import { reviewHash } from "./review.js";

export const SettingValueSchema = Type.Union([Type.Literal("live"), Type.Literal("blocked")]);
export type SettingValue = Static<typeof SettingValueSchema>;

export const ToolSettingSchema = Type.Object({
  tool_id: Type.String(),
  value: SettingValueSchema,
  reviewed_hash: Type.String({ description: "SHA-256 of what was reviewed." }),
  reviewed: Type.Omit(AgentToolSchema, ["id", "enabled", "annotations"], {
    description: "The tool as it was when the setting was saved. It names a leftover and shows what changed.",
  }),
});
export type ToolSetting = Static<typeof ToolSettingSchema>;

export function settingFor(tool: AgentTool, value: SettingValue): ToolSetting {
  const { id, name, description, input_schema, kind, source, method, endpoint, effect } = tool;
  return {
    tool_id: id,
    value,
    reviewed_hash: reviewHash(tool),
    reviewed: { name, description, input_schema, kind, source, method, endpoint, effect },
  };
}

/** The last two of a simulation's five steps, as `decideSimulatedCall` takes them. */
export interface ResolvedTool {
  setting?: SettingValue;
  built_in: "live" | "blocked" | "simulated_success";
}

/**
 * What a tool's saved setting is worth now. It counts for nothing on a tool that has no switch, nor on a live
 * Effect unknown tool that has changed since its review.
 */
export function resolveTool(tool: AgentTool, saved: ToolSetting | undefined): ResolvedTool {
  const toolClass = classify(tool);
  if (toolClass === "simulated_success") return { built_in: "simulated_success" };
  const built_in = toolClass === "reads_data" || toolClass === "always_runs" ? "live" : "blocked";
  if (!saved || !hasSwitch(toolClass)) return { built_in };
  const lapsed =
    toolClass === "effect_unknown" && saved.value === "live" && saved.reviewed_hash !== reviewHash(tool);
  return lapsed ? { built_in } : { setting: saved.value, built_in };
}

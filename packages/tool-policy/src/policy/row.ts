import { differences, type ToolDifference } from "../settings/review.js";
import { resolveTool, type ToolSetting } from "../settings/setting.js";
import type { AgentTool } from "../tools/agent-tool.js";
import type { ToolClass } from "../tools/classify.js";
import { harmWarnings } from "../tools/harm-warnings.js";
import { kindOf } from "../tools/kinds.js";
import type { Availability } from "./versions.js";

export interface ToolRow {
  tool: AgentTool;
  /** Where Run live stands, unsaved edits included. */
  live: boolean;
  /** Shown in place of the switch, on a tool that the policy never changes. */
  status?: "Simulated success" | "Always runs";
  availability?: Availability;
  /** Why the switch is locked. */
  lock_note?: string;
  /** An edit does not clear this: saving it does. */
  not_reviewed: boolean;
  /** What changed, on a tool that lost its live setting by changing. */
  changed_since_review?: ToolDifference[];
  warnings: string[];
  unsaved: boolean;
}

const DISABLED_NOTE =
  "Turned off in Draft and Published. Enable the tool to change this setting, which applies again once the tool is on.";

interface RowFacts {
  toolClass: ToolClass;
  saved: ToolSetting | undefined;
  availability: Availability | undefined;
  sourceFailed: boolean;
}

export function savedRow(tool: AgentTool, facts: RowFacts): ToolRow {
  const { toolClass, saved, availability } = facts;
  const { setting, built_in } = resolveTool(tool, saved);
  const live = (setting ?? built_in) === "live";
  const row = { tool, live, availability, not_reviewed: false, warnings: [], unsaved: false };
  if (toolClass === "simulated_success") return { ...row, status: "Simulated success" };
  if (toolClass === "always_runs") return { ...row, status: "Always runs" };
  return {
    ...row,
    lock_note: lockNote(tool, facts),
    not_reviewed: toolClass === "effect_unknown" && !setting,
    changed_since_review: saved && !setting ? differences(saved.reviewed, tool) : undefined,
    warnings: live ? harmWarnings(tool) : [],
  };
}

function lockNote(tool: AgentTool, { sourceFailed, availability }: RowFacts): string | undefined {
  if (sourceFailed) return `This ${kindOf(tool.kind).source_noun ?? "agent"}'s tools couldn't be loaded`;
  return availability === "Disabled" ? DISABLED_NOTE : undefined;
}

export function editedRow(row: ToolRow, live: boolean): ToolRow {
  return { ...row, live, unsaved: true, warnings: live ? harmWarnings(row.tool) : [] };
}

export function canChange(row: ToolRow | undefined): row is ToolRow {
  return row !== undefined && !row.status && !row.lock_note;
}

import { type Static, Type } from "@sinclair/typebox";
import { describeOrigin } from "../policy/leftovers.js";
import type { ToolPolicy } from "../policy/open-policy.js";
import { differences, type ToolDifference, ToolDifferenceSchema } from "../settings/review.js";
import { SettingValueSchema } from "../settings/setting.js";
import type { AgentTool } from "../tools/agent-tool.js";
import { sourceHeading } from "../tools/kinds.js";
import { differsFromSaved, type Edit, type Edits } from "./edit.js";

export const ChangeSchema = Type.Object({
  tool_id: Type.String(),
  before: Type.Union([SettingValueSchema, Type.Null()], { description: "The stored setting, if any." }),
  after: Type.Union([SettingValueSchema, Type.Null()], { description: "Null when the setting is removed." }),
  moved_from: Type.Optional(Type.String({ description: "The leftover setting that this one replaces." })),
  differences: Type.Optional(
    Type.Array(ToolDifferenceSchema, {
      description: "With a move that makes a tool live: how it differs from the one that was reviewed.",
    }),
  ),
  text: Type.String({ description: "The change as one line." }),
});
export type Change = Static<typeof ChangeSchema>;

export interface ChangeList {
  changes: Change[];
  /** What to tell someone before they confirm. */
  notices: string[];
}

const REAL_SYSTEMS =
  "Live tools are not simulated: in every simulation run they reach the real system, with real credentials.";
const REAL_AGENTS =
  "Other agents and A2A agents hold normal conversations, so all that they do is real, their own tools included.";

const NOT_THE_SAME =
  "A moved setting makes a tool live that is not the same as the one that was reviewed. Read the differences first.";

const FIELD_NAMES: Record<ToolDifference["field"], string> = {
  description: "description",
  input_schema: "parameters",
  method: "method",
  endpoint: "address",
  effect: "effect",
};

const label = (live: boolean): string => (live ? "Live" : "Blocked");

/** What saving these edits would do, a line per tool. */
export function listChanges(policy: ToolPolicy, edits: Edits): ChangeList {
  const sourceIds = new Set(policy.tools.flatMap((tool) => tool.source?.id ?? []));
  const nameOf = namer(policy.tools);
  const changes = edits.flatMap((edit) => toChange(policy, edit, { sourceIds, nameOf }) ?? []);
  const goingLive = changes.flatMap(({ tool_id, after }) => {
    const row = policy.rows.get(tool_id);
    return after === "live" && row && !row.live ? row.tool.kind : [];
  });
  const notices = goingLive.length > 0 ? [REAL_SYSTEMS] : [];
  if (goingLive.includes("agent") || goingLive.includes("a2a")) notices.push(REAL_AGENTS);
  if (changes.some((change) => change.differences)) notices.push(NOT_THE_SAME);
  return { changes, notices };
}

/** Two servers may each have a tool of one name, and a line must leave no doubt which is meant. */
function namer(tools: readonly AgentTool[]): (tool: AgentTool) => string {
  const uses = new Map<string, number>();
  for (const { name } of tools) uses.set(name, (uses.get(name) ?? 0) + 1);
  return (tool) => (uses.get(tool.name) === 1 ? tool.name : `${tool.name} (${sourceHeading(tool)})`);
}

interface Wording {
  sourceIds: ReadonlySet<string>;
  nameOf: (tool: AgentTool) => string;
}

function toChange(policy: ToolPolicy, edit: Edit, { sourceIds, nameOf }: Wording): Change | undefined {
  const leftover = edit.kind === "set" ? undefined : policy.leftovers.get(edit.from_id);
  if (edit.kind === "remove") {
    if (!leftover) return undefined;
    const text = `${leftover.reviewed.name}: old setting removed (no longer on this agent)`;
    return { tool_id: leftover.tool_id, before: leftover.value, after: null, text };
  }

  const row = policy.rows.get(edit.tool_id);
  if (!row) return undefined;
  const before = policy.settings.get(edit.tool_id)?.value ?? null;
  const change = { tool_id: edit.tool_id, before, after: edit.value };
  const line = (from: string): string => `${nameOf(row.tool)}: ${from} → ${label(edit.value === "live")}`;
  if (leftover) {
    const replaces = before ? ", replacing its own setting" : "";
    const text = `${line(label(row.live))}, moved from ${describeOrigin(leftover, sourceIds)}${replaces}`;
    const move = { ...change, moved_from: leftover.tool_id, text };
    const found = edit.value === "live" ? differences(leftover.reviewed, row.tool) : [];
    if (found.length === 0) return move;
    const fields = found.map(({ field }) => FIELD_NAMES[field]).join(", ");
    return { ...move, differences: found, text: `${text} (changed since its review: ${fields})` };
  }
  if (!differsFromSaved(row, edit.value)) return undefined;
  return { ...change, text: line(row.not_reviewed ? "Not reviewed (Blocked)" : label(row.live)) };
}

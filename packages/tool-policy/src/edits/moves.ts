import type { ToolPolicy } from "../policy/open-policy.js";
import { canChange } from "../policy/row.js";
import type { SettingValue } from "../settings/setting.js";
import { type Edits, editsByTool, settledLeftoverIds } from "./edit.js";

export interface MoveTarget {
  tool_id: string;
  name: string;
  heading: string;
  same_name: boolean;
  /** The setting, saved or not, that a move here would replace. */
  overwrites?: SettingValue;
}

/** The tools that a leftover setting could move to, those of the same name first. */
export function moveTargets(policy: ToolPolicy, edits: Edits, fromId: string): MoveTarget[] {
  const leftover = policy.leftovers.get(fromId);
  if (!leftover) return [];
  const byTool = editsByTool(edits);
  return policy.sections
    .flatMap(({ heading, entries }) =>
      entries
        .filter(({ row }) => canChange(row))
        .map(({ row: { tool } }) => ({
          tool_id: tool.id,
          name: tool.name,
          heading,
          same_name: tool.name === leftover.reviewed.name,
          overwrites: (byTool.get(tool.id) ?? policy.settings.get(tool.id))?.value,
        })),
    )
    .sort((a, b) => Number(b.same_name) - Number(a.same_name));
}

/** Gives a leftover's value to a current tool. A leftover that was moved there earlier returns to the list. */
export function moveSetting(policy: ToolPolicy, edits: Edits, fromId: string, toolId: string): Edits {
  const leftover = policy.leftovers.get(fromId);
  if (!leftover || !canChange(policy.rows.get(toolId))) return edits;
  const others = withoutLeftover(edits, fromId).filter(
    (edit) => edit.kind === "remove" || edit.tool_id !== toolId,
  );
  return [...others, { kind: "move", from_id: fromId, tool_id: toolId, value: leftover.value }];
}

/** Takes a leftover setting out of the policy. */
export function removeSetting(policy: ToolPolicy, edits: Edits, fromId: string): Edits {
  if (!policy.leftovers.has(fromId)) return edits;
  return [...withoutLeftover(edits, fromId), { kind: "remove", from_id: fromId }];
}

function withoutLeftover(edits: Edits, fromId: string): Edits {
  return edits.filter((edit) => edit.kind === "set" || edit.from_id !== fromId);
}

export interface MoveAllResult {
  edits: Edits;
  moved: number;
  stayed: { no_such_tool: number; has_own_setting: number; cannot_be_set: number };
  /** "3 settings moved to Calendar. 1 stayed: 1 with no tool of that name on Calendar." */
  status: string;
}

/** Moves each setting of a leftover group to the tool of the same name on a server or plugin. It never overwrites. */
export function moveAllSettings(
  policy: ToolPolicy,
  edits: Edits,
  groupKey: string,
  sourceId: string,
): MoveAllResult {
  const group = policy.leftover_groups.find(({ key }) => key === groupKey);
  const source = group?.move_all_targets.find(({ id }) => id === sourceId);
  if (!group || !source) throw new RangeError(`The leftovers "${groupKey}" cannot move to "${sourceId}".`);

  const toolIds = new Map(
    policy.tools.filter((tool) => tool.source?.id === sourceId).map((tool) => [tool.name, tool.id]),
  );
  const settled = settledLeftoverIds(edits);
  const taken = new Set([...policy.settings.keys(), ...editsByTool(edits).keys()]);
  const next = [...edits];
  const stayed = { no_such_tool: 0, has_own_setting: 0, cannot_be_set: 0 };
  for (const { tool_id: from_id, value, reviewed } of group.settings) {
    if (settled.has(from_id)) continue;
    const tool_id = toolIds.get(reviewed.name);
    if (tool_id === undefined) stayed.no_such_tool += 1;
    else if (!canChange(policy.rows.get(tool_id))) stayed.cannot_be_set += 1;
    else if (taken.has(tool_id)) stayed.has_own_setting += 1;
    else {
      taken.add(tool_id);
      next.push({ kind: "move", from_id, tool_id, value });
    }
  }
  const moved = next.length - edits.length;
  return { edits: next, moved, stayed, status: tally(moved, stayed, source.name) };
}

function tally(moved: number, stayed: MoveAllResult["stayed"], target: string): string {
  const causes: [number, string][] = [
    [stayed.no_such_tool, `with no tool of that name on ${target}`],
    [stayed.has_own_setting, "whose tool already has its own setting"],
    [stayed.cannot_be_set, "whose tool can't be set on this page"],
  ];
  const total = causes.reduce((sum, [count]) => sum + count, 0);
  const listed = causes.filter(([count]) => count > 0).map(([count, cause]) => `${count} ${cause}`);
  const summary = `${moved} ${moved === 1 ? "setting" : "settings"} moved to ${target}.`;
  return total > 0 ? `${summary} ${total} stayed: ${listed.join(", ")}.` : summary;
}

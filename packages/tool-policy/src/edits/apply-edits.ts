import type { ToolPolicy } from "../policy/open-policy.js";
import { reviewHash } from "../settings/review.js";
import { settingFor, type ToolSetting } from "../settings/setting.js";
import { type Change, listChanges } from "./change-list.js";
import type { Edit, Edits } from "./edit.js";

export interface EditProblem {
  /** The edit's place in the list. */
  index: number;
  code: "not_settable" | "locked" | "not_a_leftover" | "repeated" | "tool_changed";
  message: string;
}

export type ApplyResult =
  { ok: true; settings: ToolSetting[]; changes: Change[] } | { ok: false; problems: EditProblem[] };

/**
 * Checks edits, which may come from anywhere, and gives the settings to store. The settings are derived from
 * the change list, so nothing can change that the list does not show.
 */
export function applyEdits(policy: ToolPolicy, edits: Edits): ApplyResult {
  const touched = new Set<string>();
  const problems = edits.flatMap((edit, index) => {
    const problem = findProblem(policy, edit) ?? findRepeat(edit, touched);
    return problem ? { index, ...problem } : [];
  });
  if (problems.length > 0) return { ok: false, problems };

  const { changes } = listChanges(policy, edits);
  const settings = new Map(policy.settings);
  for (const { tool_id, after, moved_from } of changes) {
    const row = policy.rows.get(tool_id);
    if (after && row) settings.set(tool_id, settingFor(row.tool, after));
    else settings.delete(tool_id);
    if (moved_from !== undefined) settings.delete(moved_from);
  }
  return { ok: true, settings: [...settings.values()], changes };
}

type Finding = Omit<EditProblem, "index"> | undefined;

function findProblem(policy: ToolPolicy, edit: Edit): Finding {
  if (edit.kind !== "set" && !policy.leftovers.has(edit.from_id)) {
    const message = `"${edit.from_id}" is not a setting of a tool that is known to have left this agent.`;
    return { code: "not_a_leftover", message };
  }
  if (edit.kind === "remove") return undefined;

  const row = policy.rows.get(edit.tool_id);
  if (!row) {
    return { code: "not_settable", message: `This agent has no tool "${edit.tool_id}" that can be set.` };
  }
  const { name } = row.tool;
  if (row.status) {
    return { code: "not_settable", message: `${name} is not set by the tool policy: ${row.status}.` };
  }
  if (row.lock_note) return { code: "locked", message: `${name} is locked. ${row.lock_note}` };
  if (edit.reviewed_hash !== undefined && edit.reviewed_hash !== reviewHash(row.tool)) {
    return { code: "tool_changed", message: `${name} has changed since it was shown. Review it again.` };
  }
  return undefined;
}

function findRepeat(edit: Edit, touched: Set<string>): Finding {
  const ids = [
    ...(edit.kind === "set" ? [] : [edit.from_id]),
    ...(edit.kind === "remove" ? [] : [edit.tool_id]),
  ];
  const repeated = ids.find((id) => touched.has(id));
  for (const id of ids) touched.add(id);
  if (repeated === undefined) return undefined;
  return { code: "repeated", message: `"${repeated}" is in more than one edit.` };
}

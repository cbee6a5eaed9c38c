import { type Edits, editsByTool, settledLeftoverIds } from "../edits/edit.js";
import type { LeftoverGroup } from "../policy/leftovers.js";
import type { ToolPolicy } from "../policy/open-policy.js";
import { canChange, editedRow, type ToolRow } from "../policy/row.js";
import { type GroupId, searchText } from "../policy/sections.js";
import type { ToolSetting } from "../settings/setting.js";
import { type Counts, countLine, GROUPS, type GroupHeader } from "./groups.js";

export type Filter = "all" | "not_reviewed" | "unsaved";

export interface SubGroup {
  key: string;
  heading: string;
  rows: ToolRow[];
  /** Turn all on and Turn all off: there when at least two of the visible rows can be changed. */
  bulk?: { tool_ids: string[]; can_turn_on: boolean; can_turn_off: boolean };
}

export interface Group extends GroupHeader {
  id: GroupId;
  sub_groups: SubGroup[];
}

export interface PolicyView {
  /** `unavailable`: neither version loaded. `nothing_to_set`: no tool has a switch, and nothing is left over. */
  state: "ready" | "unavailable" | "nothing_to_set";
  /** Says which version could not be loaded. */
  notice?: string;
  groups: Group[];
  leftovers?: GroupHeader & { groups: LeftoverGroup[] };
  /** Under the Unsaved filter: the leftover settings that a save would remove. */
  removed: ToolSetting[];
  /** For the filters' labels. `unsaved` counts every edit, removals too. */
  counts: Counts;
  /** A filter or search is active and leaves nothing. */
  no_match: boolean;
}

/** Everything that a page shows. A row that has no edit is the same object each time, so it can be memoised. */
export function viewPolicy(
  policy: ToolPolicy,
  edits: Edits,
  { filter = "all", search = "" }: { filter?: Filter; search?: string } = {},
): PolicyView {
  const query = searchText(search.trim());
  const narrowed = filter !== "all" || query !== "";
  const byTool = editsByTool(edits);
  const counts = { tools: 0, not_reviewed: 0, unsaved: 0 };

  const groups = GROUPS.map((group): Group => {
    const own = { tools: 0, not_reviewed: 0, unsaved: 0 };
    const sub_groups: SubGroup[] = [];
    for (const { key, heading, entries } of policy.sections.filter((section) => section.group === group.id)) {
      const rows: ToolRow[] = [];
      for (const { row: saved, search_text } of entries) {
        const edit = byTool.get(saved.tool.id);
        const row = edit ? editedRow(saved, edit.value === "live") : saved;
        count(own, row);
        count(counts, row);
        if ((filter === "all" || row[filter]) && search_text.includes(query)) rows.push(row);
      }
      if (rows.length > 0) sub_groups.push({ key, heading, rows, bulk: bulkActions(rows) });
    }
    return { ...group, open: group.open || narrowed, count_line: countLine(own), sub_groups };
  }).filter((group) => group.sub_groups.length > 0);

  const leftovers = filter === "all" ? viewLeftovers(policy, edits, query) : undefined;
  const removals = edits.flatMap(
    (edit) => (edit.kind === "remove" && policy.leftovers.get(edit.from_id)) || [],
  );
  counts.unsaved += removals.length;
  const removed = removals.filter(
    ({ reviewed }) => filter === "unsaved" && searchText(reviewed.name, reviewed.description).includes(query),
  );
  const no_match = narrowed && groups.length === 0 && !leftovers && removed.length === 0;
  return { state: stateOf(policy), notice: policy.notice, groups, leftovers, removed, counts, no_match };
}

function count(counts: Counts, row: ToolRow): void {
  counts.tools += 1;
  if (row.not_reviewed) counts.not_reviewed += 1;
  if (row.unsaved) counts.unsaved += 1;
}

function stateOf({ editable, sections, leftovers }: ToolPolicy): PolicyView["state"] {
  if (!editable) return "unavailable";
  return leftovers.size > 0 || sections.some(({ group }) => group !== "not_set") ? "ready" : "nothing_to_set";
}

function bulkActions(rows: ToolRow[]): SubGroup["bulk"] {
  const changeable = rows.filter(canChange);
  if (changeable.length < 2) return undefined;
  return {
    tool_ids: changeable.map((row) => row.tool.id),
    can_turn_on: changeable.some((row) => !row.live),
    can_turn_off: changeable.some((row) => row.live || (row.not_reviewed && !row.unsaved)),
  };
}

function viewLeftovers(policy: ToolPolicy, edits: Edits, query: string): PolicyView["leftovers"] {
  const settled = settledLeftoverIds(edits);
  const groups = policy.leftover_groups
    .map((group) => ({
      ...group,
      settings: group.settings.filter(
        ({ tool_id, reviewed }) =>
          !settled.has(tool_id) &&
          searchText(reviewed.name, reviewed.description, group.heading).includes(query),
      ),
    }))
    .filter((group) => group.settings.length > 0);
  // Once emptied, the card stays until the save, to hold the outcome of Move all.
  if (policy.leftovers.size === 0 || (query !== "" && groups.length === 0)) return undefined;
  const counts = { tools: policy.leftovers.size - settled.size, not_reviewed: 0, unsaved: settled.size };
  return { title: "No longer on this agent", open: true, count_line: countLine(counts), groups };
}

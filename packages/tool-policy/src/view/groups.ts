import type { GroupId } from "../policy/sections.js";

export interface GroupHeader {
  title: string;
  default_chip?: string;
  /** "12 tools · 3 not reviewed · 1 unsaved", whatever the filter. */
  count_line: string;
  /** Whether the card starts open: by its own default, or because a filter or search matched in it. */
  open: boolean;
}

export const GROUPS: readonly (Omit<GroupHeader, "count_line"> & { id: GroupId })[] = [
  { id: "effect_unknown", title: "Effect unknown", default_chip: "Default: Blocked", open: true },
  { id: "reads_data", title: "Reads data", default_chip: "Default: Live", open: false },
  { id: "not_set", title: "Not set on this page", open: false },
];

export interface Counts {
  tools: number;
  not_reviewed: number;
  unsaved: number;
}

export function countLine({ tools, not_reviewed, unsaved }: Counts): string {
  return [
    `${tools} ${tools === 1 ? "tool" : "tools"}`,
    not_reviewed > 0 && `${not_reviewed} not reviewed`,
    unsaved > 0 && `${unsaved} unsaved`,
  ]
    .filter(Boolean)
    .join(" · ");
}

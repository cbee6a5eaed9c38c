import { type Static, Type } from "@sinclair/typebox";
import type { ToolPolicy } from "../policy/open-policy.js";
import type { ToolRow } from "../policy/row.js";
import { reviewHash } from "../settings/review.js";
import { type SettingValue, SettingValueSchema } from "../settings/setting.js";

const closed = { additionalProperties: false };
const target = {
  tool_id: Type.String(),
  value: SettingValueSchema,
  reviewed_hash: Type.Optional(
    Type.String({
      description: "The tool as the editor saw it. If it has changed since, the save is refused.",
    }),
  ),
};

export const EditSchema = Type.Union([
  Type.Object({ kind: Type.Literal("set"), ...target }, closed),
  Type.Object({ kind: Type.Literal("move"), from_id: Type.String(), ...target }, closed),
  Type.Object({ kind: Type.Literal("remove"), from_id: Type.String() }, closed),
]);

/** One unsaved change. `tool_id` names a current tool, and `from_id` a leftover setting. */
export type Edit = Static<typeof EditSchema>;
export type ToolEdit = Exclude<Edit, { kind: "remove" }>;

/** Unsaved edits: at most one per tool and one per leftover. Cancel is a return to `[]`. */
export type Edits = readonly Edit[];

export function editsByTool(edits: Edits): Map<string, ToolEdit> {
  return new Map(edits.filter((edit) => edit.kind !== "remove").map((edit) => [edit.tool_id, edit]));
}

export function settledLeftoverIds(edits: Edits): Set<string> {
  return new Set(edits.filter((edit) => edit.kind !== "set").map((edit) => edit.from_id));
}

/** Blocking a tool that nobody has reviewed is a change, though it was blocked already: it is now reviewed. */
export function differsFromSaved(saved: ToolRow, value: SettingValue): boolean {
  return saved.not_reviewed || saved.live !== (value === "live");
}

/** Ties each edit to the tool as it is shown now, so that a save cannot approve wording that nobody saw. */
export function withReviewedHashes(policy: ToolPolicy, edits: Edits): Edit[] {
  return edits.map((edit) => {
    if (edit.kind === "remove") return edit;
    const row = policy.rows.get(edit.tool_id);
    return row ? { ...edit, reviewed_hash: reviewHash(row.tool) } : edit;
  });
}

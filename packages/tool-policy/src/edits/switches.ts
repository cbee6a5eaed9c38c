import type { ToolPolicy } from "../policy/open-policy.js";
import { canChange } from "../policy/row.js";
import { differsFromSaved, type Edits, editsByTool } from "./edit.js";

/** Turns Run live on or off for one tool or many. Tools that are locked or have no switch are passed over. */
export function setRunLive(
  policy: ToolPolicy,
  edits: Edits,
  toolIds: readonly string[],
  live: boolean,
): Edits {
  const value = live ? "live" : "blocked";
  const byTool = editsByTool(edits);
  for (const tool_id of toolIds) {
    const row = policy.rows.get(tool_id);
    if (!canChange(row)) continue;
    const earlier = byTool.get(tool_id);
    if (earlier?.kind === "move") byTool.set(tool_id, { ...earlier, value });
    else if (differsFromSaved(row, value)) byTool.set(tool_id, { kind: "set", tool_id, value });
    else byTool.delete(tool_id);
  }
  return [...byTool.values(), ...edits.filter((edit) => edit.kind === "remove")];
}

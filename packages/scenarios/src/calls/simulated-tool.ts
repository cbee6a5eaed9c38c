import type { ToolReference } from "../format/building-blocks.js";

export interface SimulatedTool {
  /** What a scenario's `allow_live` names. */
  readonly id: string;
  readonly name: string;
  readonly pack?: string;
  /** The tool policy's setting. */
  readonly setting?: "live" | "blocked";
  /** What the tool does when nothing else has an answer. */
  readonly built_in: "live" | "blocked" | "simulated_success";
}

type NamedTool = Pick<SimulatedTool, "id" | "name" | "pack">;

/**
 * The tools that a mock or a check is about. The id comes first, or a renamed tool would slip past its mock and
 * might run live; the name serves when the id is gone, as after a server was removed and added again.
 */
export function toolsReferredTo<Tool extends NamedTool>(
  reference: ToolReference,
  tools: readonly Tool[],
): Tool[] {
  const known = tools.find(({ id }) => id === reference.tool_id);
  if (known) return [known];
  return tools.filter(({ name, pack }) => name === reference.tool && (reference.pack ?? pack) === pack);
}

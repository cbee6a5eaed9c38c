import { type Static, Type } from "@sinclair/typebox";
import { recordChange } from "../changes/record-change.js";
import { type Caller, Input, notFound, ServiceError } from "../requests/index.js";
import { changeWorkspace, type Service } from "../runtime/index.js";
import { getPack } from "./browse.js";
import type { PackWithTools } from "./schemas.js";
import { findPack, toolsColumn, writePack } from "./store.js";

export const AcceptedTools = Input({
  tools: Type.Array(
    Input({ id: Type.String(), hash: Type.String({ description: "The `held.hash` that was looked at." }) }),
    { minItems: 1 },
  ),
});
export type AcceptedTools = Static<typeof AcceptedTools>;

/** Serves tools that were held back, unless one has changed again since the admin looked. */
export async function acceptTools(
  outer: Service,
  caller: Caller,
  packId: string,
  accepted: AcceptedTools,
): Promise<PackWithTools> {
  await changeWorkspace(outer, caller.workspace_id, async (service) => {
    const pack = await findPack(service, caller.workspace_id, packId);
    const tools = new Map(pack.tools.map((tool) => [tool.id, tool]));
    const names: string[] = [];
    for (const { id, hash } of accepted.tools) {
      const tool = tools.get(id);
      if (!tool) throw notFound("tool", id);
      if (!tool.held) continue;
      if (tool.held.hash !== hash)
        throw new ServiceError(
          "conflict",
          `${tool.name} has changed again. Look at it once more. Nothing was saved.`,
        );
      tools.set(id, { ...tool, held: undefined });
      names.push(tool.name);
    }
    if (names.length === 0) return;
    await writePack(service, pack, { tools: toolsColumn([...tools.values()]) });
    await recordChange(service, caller, {
      kind: "pack",
      target: pack,
      before: {},
      after: { tools_accepted: names },
    });
  });
  return getPack(outer, caller, packId);
}

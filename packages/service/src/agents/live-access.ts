import { accessOf } from "../access/access.js";
import type { Caller } from "../requests/index.js";
import type { Service } from "../runtime/index.js";
import { agentsOf } from "./stored.js";

/** Whether a person may turn on Allow live for a tool, by the tool's id. Another agent counts as a tool. */
export async function liveAccessOf(
  service: Service,
  person: Pick<Caller, "workspace_id" | "id">,
): Promise<(toolId: string) => boolean> {
  const access = await accessOf(service, person);
  const agents = [...(await agentsOf(service, person.workspace_id)).values()];
  const agentIds = new Map(agents.map(({ tool_id, id }) => [tool_id, id]));
  return (toolId) => {
    const agentId = agentIds.get(toolId);
    return access(agentId ? { type: "agent", id: agentId } : { type: "tool", id: toolId }, "execute").allowed;
  };
}

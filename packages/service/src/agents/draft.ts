import { accessOf, refusal } from "../access/access.js";
import { type Resource, resourcesOf } from "../access/resources.js";
import { type Caller, invalid } from "../requests/index.js";
import type { Service } from "../runtime/index.js";
import type { AgentVersion } from "./schemas.js";
import type { StoredAgent } from "./stored.js";

const LISTS = [
  ["pack_ids", "pack"],
  ["tool_ids", "tool"],
  ["agent_ids", "agent"],
] as const satisfies [keyof AgentVersion, Resource["type"]][];

/**
 * Applies a change to an agent's draft. Giving an agent something takes `execute` on it. What either version
 * has already is not checked again, so a Contributor can edit an agent whose tools someone else chose.
 */
export async function checkedDraft(
  service: Service,
  caller: Caller,
  agent: Pick<StoredAgent, "id" | "draft" | "published">,
  change: Partial<AgentVersion> = {},
): Promise<AgentVersion> {
  const draft = { ...agent.draft, ...change };
  const selfAt = draft.agent_ids.indexOf(agent.id);
  if (selfAt >= 0) throw invalid(`draft.agent_ids[${selfAt}]`, "An agent cannot be its own tool.");

  const findResource = await resourcesOf(service, caller.workspace_id);
  const access = await accessOf(service, caller);
  for (const [list, type] of LISTS) {
    const held = new Set([...agent.draft[list], ...(agent.published?.[list] ?? [])]);
    for (const [index, id] of draft[list].entries()) {
      if (held.has(id)) continue;
      const resource = findResource({ type, id });
      if (!resource) {
        throw invalid(
          `draft.${list}[${index}]`,
          `There is no ${type} ${JSON.stringify(id)} in this workspace.`,
        );
      }
      if (!access(resource, "execute").allowed) throw refusal(resource, "execute");
    }
  }
  return draft;
}

import { randomUUID } from "node:crypto";
import type { Updateable } from "kysely";
import { accessOf, requireAccess, requireMember } from "../access/access.js";
import { removeGrantsOn } from "../access/grants.js";
import { recordChange } from "../changes/record-change.js";
import { json, type Tables } from "../database/index.js";
import { type Caller, ServiceError, slugOf } from "../requests/index.js";
import { changeWorkspace, type Service } from "../runtime/index.js";
import { checkedDraft } from "./draft.js";
import type { Agent, AgentChange, AgentSummary, AgentVersion, NewAgent } from "./schemas.js";
import { agentsOf, readAgent, type StoredAgent } from "./stored.js";

const EMPTY_VERSION: AgentVersion = {
  instructions: "",
  model: null,
  pack_ids: [],
  tool_ids: [],
  agent_ids: [],
  disabled_tool_ids: [],
};

/** The agents that the caller may see. */
export async function listAgents(service: Service, caller: Caller): Promise<AgentSummary[]> {
  const access = await accessOf(service, caller);
  return [...(await agentsOf(service, caller.workspace_id)).values()]
    .map((agent) => ({ ...agent, relation: access({ type: "agent", id: agent.id }, "view").relation }))
    .filter((agent) => agent.relation !== null);
}

export async function getAgent(service: Service, caller: Caller, id: string): Promise<Agent> {
  await requireAccess(service, caller, { type: "agent", id }, "view");
  return asSeenBy(service, caller, id);
}

async function asSeenBy(service: Service, caller: Caller, id: string): Promise<Agent> {
  const { relation } = (await accessOf(service, caller))({ type: "agent", id }, "view");
  return { ...(await readAgent(service, caller.workspace_id, id)), relation };
}

export function createAgent(outer: Service, caller: Caller, input: NewAgent): Promise<Agent> {
  return changeWorkspace(outer, caller.workspace_id, async (service) => {
    const taken = await agentsOf(service, caller.workspace_id);
    const id = input.id ?? freeId(input.name, taken);
    if (taken.has(id)) throw new ServiceError("conflict", `An agent already has the id "${id}".`);
    const blank = { id, draft: EMPTY_VERSION, published: null };
    await service.db
      .insertInto("agents")
      .values({
        workspace_id: caller.workspace_id,
        id,
        tool_id: `agent:${randomUUID()}`,
        name: input.name.trim(),
        description: input.description ?? "",
        owner_id: caller.id,
        draft: json(await checkedDraft(service, caller, blank, input.draft)),
      })
      .execute();
    return asSeenBy(service, caller, id);
  });
}

function freeId(name: string, taken: ReadonlyMap<string, unknown>): string {
  const base = slugOf(name, "agent");
  let id = base;
  for (let number = 2; taken.has(id); number += 1) id = `${base}-${number}`;
  return id;
}

export function updateAgent(outer: Service, caller: Caller, id: string, change: AgentChange): Promise<Agent> {
  return reviseAgent(outer, caller, { id, revision: change.revision }, async (service, agent) => {
    const { owner_id } = change;
    if (owner_id !== undefined && owner_id !== agent.owner_id) {
      await requireAccess(service, caller, { type: "agent", id }, "admin");
      await requireMember(service, caller.workspace_id, owner_id, "owner_id");
      await recordChange(service, caller, {
        kind: "grant",
        target: { id, name: `The owner of the agent ${agent.name}` },
        before: { member_id: agent.owner_id },
        after: { member_id: owner_id },
      });
    }
    const draft = json(await checkedDraft(service, caller, agent, change.draft));
    return { name: change.name?.trim(), description: change.description, owner_id, draft };
  });
}

/** Copies the draft over the published version. */
export function publishAgent(outer: Service, caller: Caller, id: string, revision: number): Promise<Agent> {
  return reviseAgent(outer, caller, { id, revision }, async (_service, agent) => ({
    published: json(agent.draft),
    published_at: new Date(),
  }));
}

function reviseAgent(
  outer: Service,
  caller: Caller,
  { id, revision }: { id: string; revision: number },
  revise: (service: Service, agent: StoredAgent) => Promise<Updateable<Tables["agents"]>>,
): Promise<Agent> {
  return changeWorkspace(outer, caller.workspace_id, async (service) => {
    await requireAccess(service, caller, { type: "agent", id }, "edit");
    const agent = await readAgent(service, caller.workspace_id, id);
    if (agent.revision !== revision) {
      throw new ServiceError(
        "stale_revision",
        `${agent.name} has changed since this edit started (revision ${revision}, now ${agent.revision}). Nothing was saved.`,
      );
    }
    await writeAgent(service, caller.workspace_id, agent, await revise(service, agent));
    return asSeenBy(service, caller, id);
  });
}

async function writeAgent(
  { db }: Service,
  workspaceId: string,
  { id, revision }: Pick<StoredAgent, "id" | "revision">,
  fields: Updateable<Tables["agents"]>,
): Promise<void> {
  await db
    .updateTable("agents")
    .set({ ...fields, revision: revision + 1 })
    .where("workspace_id", "=", workspaceId)
    .where("id", "=", id)
    .execute();
}

/** Other agents lose it as a tool, so that a later agent of the same id does not take its place. */
export function deleteAgent(outer: Service, caller: Caller, id: string): Promise<void> {
  const { workspace_id } = caller;
  return changeWorkspace(outer, workspace_id, async (service) => {
    await requireAccess(service, caller, { type: "agent", id }, "admin");
    await service.db
      .deleteFrom("agents")
      .where("workspace_id", "=", workspace_id)
      .where("id", "=", id)
      .execute();
    await removeGrantsOn(service, workspace_id, { type: "agent", id });

    const without = (version: AgentVersion) =>
      json({ ...version, agent_ids: version.agent_ids.filter((other) => other !== id) });
    const others = await service.db
      .selectFrom("agents")
      .select(["id", "revision", "draft", "published"])
      .where("workspace_id", "=", workspace_id)
      .execute();
    for (const { draft, published, ...other } of others) {
      if (!draft.agent_ids.includes(id) && !published?.agent_ids.includes(id)) continue;
      await writeAgent(service, workspace_id, other, {
        draft: without(draft),
        published: published && without(published),
      });
    }
  });
}

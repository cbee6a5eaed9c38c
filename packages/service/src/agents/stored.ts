import { sql } from "kysely";
import { notFound } from "../requests/index.js";
import { cachedPerWorkspace, type Service } from "../runtime/index.js";
import type { Agent, AgentSummary } from "./schemas.js";

export type StoredAgent = Omit<Agent, "relation">;

const SUMMARY = ["id", "name", "description", "tool_id", "owner_id", "published_at"] as const;

/** Every agent by id, in the order of their names. It checks no access. */
export const agentsOf = cachedPerWorkspace(
  async ({ db }, workspaceId): Promise<ReadonlyMap<string, Omit<AgentSummary, "relation">>> => {
    const agents = await db
      .selectFrom("agents")
      .select(SUMMARY)
      .where("workspace_id", "=", workspaceId)
      .orderBy(sql`lower(name)`)
      .orderBy("id")
      .execute();
    return new Map(agents.map((agent) => [agent.id, agent]));
  },
);

/** With `lock`, other writers of the agent wait until the open transaction ends. */
export function readAgent(
  { db }: Service,
  workspaceId: string,
  id: string,
  { lock = false } = {},
): Promise<StoredAgent> {
  return db
    .selectFrom("agents")
    .select([...SUMMARY, "revision", "draft", "published"])
    .where("workspace_id", "=", workspaceId)
    .where("id", "=", id)
    .$if(lock, (query) => query.forNoKeyUpdate())
    .executeTakeFirstOrThrow(() => notFound("agent", id));
}

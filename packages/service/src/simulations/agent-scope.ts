import type { Expression, ExpressionBuilder, SqlBool } from "kysely";
import type { Tables } from "../database/index.js";
import { type Caller, invalid, notFound, ServiceError } from "../requests/index.js";
import { inTransaction, type Service } from "../runtime/index.js";
import { requireSimulationAccess } from "../tool-policy/index.js";

type Owned = "mock_sets" | "scenarios" | "simulation_runs";

/** An agent that the caller has been found to have access to. */
export interface AgentScope {
  readonly workspace_id: string;
  readonly agent_id: string;
}

export const within =
  ({ workspace_id, agent_id }: AgentScope) =>
  (eb: ExpressionBuilder<Tables, Owned>): Expression<SqlBool> =>
    eb.and({ workspace_id, agent_id });

export async function enterAgent(
  service: Service,
  caller: Caller,
  agentId: string,
  relation: "view" | "execute" | "edit",
): Promise<AgentScope> {
  await requireSimulationAccess(service, caller, agentId, relation);
  return { workspace_id: caller.workspace_id, agent_id: agentId };
}

/**
 * Writes to one agent's simulations take turns. So a scenario never names a deleted mock set, and a run copies
 * scenarios and mocks as they stood together.
 */
export function changeSimulations<Result>(
  outer: Service,
  { caller, agentId, relation = "edit" }: { caller: Caller; agentId: string; relation?: "execute" | "edit" },
  work: (service: Service, scope: AgentScope) => Promise<Result>,
): Promise<Result> {
  return inTransaction(outer, async (service) => {
    const scope = await enterAgent(service, caller, agentId, relation);
    await service.db
      .selectFrom("agents")
      .select("id")
      .where((eb) => eb.and({ workspace_id: scope.workspace_id, id: agentId }))
      .forNoKeyUpdate()
      .executeTakeFirstOrThrow(() => notFound("agent", agentId));
    return work(service, scope);
  });
}

const THINGS = { mock_sets: "mock set", scenarios: "scenario" } as const;
const MOST_PER_AGENT = 1000;

/** Refuses a save whose name is taken, whose revision is stale, or that is one too many. `edit` is absent for a new one. */
export async function assertCanSave(
  { db }: Service,
  scope: AgentScope,
  table: keyof typeof THINGS,
  { name, edit }: { name: string; edit?: { id: string; revision: number } },
): Promise<void> {
  const thing = THINGS[table];
  const rows = await db.selectFrom(table).select(["id", "name", "revision"]).where(within(scope)).execute();
  const current = rows.find(({ id }) => id === edit?.id);
  if (edit && !current) throw notFound(thing, edit.id);
  if (current?.revision !== edit?.revision) {
    throw new ServiceError(
      "stale_revision",
      `This ${thing} has changed since you opened it. Nothing was saved.`,
    );
  }
  if (rows.some((row) => row !== current && row.name === name)) {
    throw invalid("name", `This agent already has a ${thing} with that name.`);
  }
  if (!edit && rows.length >= MOST_PER_AGENT) {
    throw invalid("", `An agent can have at most ${MOST_PER_AGENT} ${thing}s.`);
  }
}

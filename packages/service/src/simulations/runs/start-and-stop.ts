import { randomUUID } from "node:crypto";
import { requireAccess } from "../../access/index.js";
import { json } from "../../database/index.js";
import { enqueue } from "../../jobs/index.js";
import { actorOf, type Caller, invalid, ServiceError } from "../../requests/index.js";
import { modelsOf, type Service } from "../../runtime/index.js";
import { membersOf } from "../../workspaces/index.js";
import { type AgentScope, changeSimulations, enterAgent, within } from "../agent-scope.js";
import type { ScenarioDefinition } from "../scenario-definition.js";
import { findRun, readRun } from "./read-runs.js";
import { takeRunCopy } from "./run-copy.js";
import { scenarioJob } from "./scenario-job.js";
import { type RunRequest, type SimulationRun, UNFINISHED } from "./schemas.js";

interface Chosen {
  readonly id: string;
  readonly definition: ScenarioDefinition;
}

async function chooseScenarios(service: Service, scope: AgentScope, request: RunRequest): Promise<Chosen[]> {
  const { scenario_ids, category } = request;
  if (scenario_ids && category !== undefined)
    throw invalid("category", "Give scenario_ids or a category, not both.");
  const all = await service.db
    .selectFrom("scenarios")
    .select(["id", "definition", "updated_at"])
    .where(within(scope))
    .orderBy("name")
    .execute();
  const members = await membersOf(service, scope.workspace_id);
  for (const { definition, updated_at } of all) {
    // Whoever joined under that id after the scenario was saved is not the person that it names.
    const joined = members.get(definition.run_as ?? "")?.created_at;
    if (joined && Date.parse(joined) > Date.parse(updated_at)) definition.run_as += " (removed)";
  }
  return all.filter(
    ({ id, definition }) =>
      scenario_ids?.includes(id) ?? (category ?? definition.category) === definition.category,
  );
}

async function queueRun(
  service: Service,
  caller: Caller,
  scope: AgentScope,
  request: RunRequest,
  chosen: Chosen[],
): Promise<SimulationRun> {
  // A run of nothing would pass.
  if (chosen.length === 0) {
    const where =
      request.category === undefined ? "" : ` in the category ${JSON.stringify(request.category)}`;
    throw invalid("", `There is no scenario to run${where}.`);
  }
  const copy = await takeRunCopy(
    service,
    scope,
    request.version,
    chosen.map(({ definition }) => definition),
  );
  modelsOf(service).requireSettings();

  const { db } = service;
  const { tool_policy_revision, failed_sources } = copy.agent;
  const run_id = randomUUID();
  const { last_run_number: number } = await db
    .updateTable("agents")
    .set((eb) => ({ last_run_number: eb("last_run_number", "+", 1) }))
    .where((eb) => eb.and({ workspace_id: scope.workspace_id, id: scope.agent_id }))
    .returning("last_run_number")
    .executeTakeFirstOrThrow();
  await db
    .insertInto("simulation_runs")
    .values({
      id: run_id,
      ...scope,
      number,
      request: json(request),
      copy: json(copy),
      notes: json({ tool_policy_revision, failed_sources }),
      started_by: json(actorOf(caller)),
    })
    .execute();
  const rows = chosen.map(({ id, definition }, position) => ({
    id: randomUUID(),
    run_id,
    position,
    scenario_id: id,
    name: definition.name,
    definition: json(definition),
  }));
  await db.insertInto("scenario_runs").values(rows).execute();
  await enqueue(
    service,
    scenarioJob,
    rows.map(({ id }) => ({ workspace_id: scope.workspace_id, id })),
  );
  return readRun(service, scope, run_id);
}

export function startSimulationRun(
  outer: Service,
  caller: Caller,
  agentId: string,
  request: RunRequest,
): Promise<SimulationRun> {
  return changeSimulations(outer, { caller, agentId, relation: "execute" }, async (service, scope) => {
    const chosen = await chooseScenarios(service, scope, request);
    const known = new Set(chosen.map(({ id }) => id));
    const missing = (request.scenario_ids ?? []).findIndex((id) => !known.has(id));
    if (missing >= 0) throw invalid(`scenario_ids[${missing}]`, "This agent has no such scenario.");
    return queueRun(service, caller, scope, request, chosen);
  });
}

/** A new run of the same choice, with the agent, scenarios, mocks and policy as they are now. */
export function repeatSimulationRun(
  outer: Service,
  caller: Caller,
  agentId: string,
  id: string,
): Promise<SimulationRun> {
  return changeSimulations(outer, { caller, agentId, relation: "execute" }, async (service, scope) => {
    const { request } = await findRun(service, scope, id);
    return queueRun(service, caller, scope, request, await chooseScenarios(service, scope, request));
  });
}

/** Once this returns no further live call is begun, as a worker records each on a row that must be running. */
export async function stopSimulationRun(
  service: Service,
  caller: Caller,
  agentId: string,
  id: string,
): Promise<SimulationRun> {
  // A run that is under way can be stopped even after the mocks feature was switched off.
  await requireAccess(service, caller, { type: "agent", id: agentId }, "execute");
  const scope = { workspace_id: caller.workspace_id, agent_id: agentId };
  await findRun(service, scope, id);
  await service.db
    .updateTable("scenario_runs")
    .set({ status: "stopped", finished_at: new Date() })
    .where("run_id", "=", id)
    .where("status", "in", UNFINISHED)
    .execute();
  return readRun(service, scope, id);
}

export async function deleteSimulationRun(
  service: Service,
  caller: Caller,
  agentId: string,
  id: string,
): Promise<void> {
  const run = await readRun(service, await enterAgent(service, caller, agentId, "edit"), id);
  if (run.finished_at === null) throw new ServiceError("conflict", "Stop this run before you delete it.");
  await service.db.deleteFrom("simulation_runs").where("id", "=", id).execute();
}

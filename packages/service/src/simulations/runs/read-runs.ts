import type { Selectable } from "kysely";
import type { Tables } from "../../database/index.js";
import { type Caller, notFound } from "../../requests/index.js";
import type { Service } from "../../runtime/index.js";
import { type AgentScope, enterAgent, within } from "../agent-scope.js";
import type {
  ScenarioRun,
  ScenarioRunSummary,
  SimulationRun,
  SimulationRunSummary,
  SimulationRuns,
  SimulationRunsQuery,
} from "./schemas.js";

const RUN_COLUMNS = ["id", "number", "request", "notes", "started_by", "created_at"] as const;
const SCENARIO_COLUMNS = [
  "id",
  "scenario_id",
  "name",
  "status",
  "error",
  "started_at",
  "finished_at",
] as const;

export type RunRow = Pick<Selectable<Tables["simulation_runs"]>, (typeof RUN_COLUMNS)[number]>;

type Progress = Pick<ScenarioRunSummary, "status" | "error" | "finished_at">;

function statusOf(
  counts: SimulationRunSummary["counts"],
  scenarios: Progress[],
): SimulationRunSummary["status"] {
  if (counts.queued === scenarios.length) return "queued";
  if (counts.queued + counts.running > 0) return "running";
  if (counts.stopped > 0) return "stopped";
  return scenarios.some(({ error }) => error !== null) ? "failed" : "completed";
}

function summarise({ request, notes: _notes, ...run }: RunRow, scenarios: Progress[]): SimulationRunSummary {
  const counts = { queued: 0, running: 0, passed: 0, failed: 0, error: 0, stopped: 0 };
  for (const { status } of scenarios) counts[status]++;
  const ends = scenarios.map(({ finished_at }) => finished_at);
  const finished_at = ends.includes(null) ? null : (ends.sort().at(-1) ?? null);
  return { ...run, ...request, status: statusOf(counts, scenarios), counts, finished_at };
}

export function findRun({ db }: Service, scope: AgentScope, id: string): Promise<RunRow> {
  return db
    .selectFrom("simulation_runs")
    .select(RUN_COLUMNS)
    .where(within(scope))
    .where("id", "=", id)
    .executeTakeFirstOrThrow(() => notFound("run", id));
}

export async function readRun(service: Service, scope: AgentScope, id: string): Promise<SimulationRun> {
  const run = await findRun(service, scope, id);
  const scenarios = await service.db
    .selectFrom("scenario_runs")
    .select(SCENARIO_COLUMNS)
    .where("run_id", "=", id)
    .orderBy("position")
    .execute();
  return { ...summarise(run, scenarios), ...run.notes, scenarios };
}

export async function getSimulationRun(
  service: Service,
  caller: Caller,
  agentId: string,
  id: string,
): Promise<SimulationRun> {
  return readRun(service, await enterAgent(service, caller, agentId, "view"), id);
}

export async function listSimulationRuns(
  service: Service,
  caller: Caller,
  agentId: string,
  { before, limit }: SimulationRunsQuery,
): Promise<SimulationRuns> {
  const rows = await service.db
    .selectFrom("simulation_runs")
    .select(RUN_COLUMNS)
    .where(within(await enterAgent(service, caller, agentId, "view")))
    .$if(before !== undefined, (query) => query.where("number", "<", before ?? 0))
    .orderBy("number", "desc")
    .limit(limit + 1)
    .execute();
  const runs = rows.slice(0, limit);
  if (runs.length === 0) return { items: [], next_before: null };
  const scenarios = await service.db
    .selectFrom("scenario_runs")
    .select(["run_id", "status", "error", "finished_at"])
    .where(
      "run_id",
      "in",
      runs.map(({ id }) => id),
    )
    .execute();
  return {
    items: runs.map((run) =>
      summarise(
        run,
        scenarios.filter(({ run_id }) => run_id === run.id),
      ),
    ),
    next_before: rows.length > limit ? (runs.at(-1)?.number ?? null) : null,
  };
}

export async function getScenarioRun(
  service: Service,
  caller: Caller,
  { agent_id, run_id, id }: { agent_id: string; run_id: string; id: string },
): Promise<ScenarioRun> {
  await findRun(service, await enterAgent(service, caller, agent_id, "view"), run_id);
  const { definition, transcript, ...summary } = await service.db
    .selectFrom("scenario_runs")
    .select([...SCENARIO_COLUMNS, "definition", "transcript"])
    .where((eb) => eb.and({ run_id, id }))
    .executeTakeFirstOrThrow(() => notFound("scenario result", id));
  return {
    ...summary,
    run_as: definition.run_as,
    step_count: definition.steps.length,
    ...(transcript ?? { steps: [], unused_mocks: [], unknown_mocks: [] }),
  };
}

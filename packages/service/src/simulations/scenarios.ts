import { randomUUID } from "node:crypto";
import { findScenarioProblems } from "@rulebench/scenarios";
import { type Static, Type } from "@sinclair/typebox";
import { agentsOf, liveAccessOf } from "../agents/index.js";
import { readCatalog } from "../catalog/index.js";
import { json } from "../database/index.js";
import {
  type Caller,
  type FieldProblem,
  Input,
  invalidFields,
  notFound,
  Revision,
  ServiceError,
  Timestamp,
} from "../requests/index.js";
import type { Service } from "../runtime/index.js";
import { membersOf } from "../workspaces/index.js";
import { type AgentScope, assertCanSave, changeSimulations, enterAgent, within } from "./agent-scope.js";
import { liveAddressesOf } from "./live-addresses.js";
import { definitionOf, ScenarioDefinition, ScenarioInput } from "./scenario-definition.js";

export const ScenarioUpdate = Input({ ...ScenarioInput.properties, revision: Revision });

export const SavedScenario = Type.Object({
  id: Type.String(),
  ...ScenarioDefinition.properties,
  revision: Revision,
  updated_at: Timestamp,
});
export type SavedScenario = Static<typeof SavedScenario>;

export async function listScenarios(
  service: Service,
  caller: Caller,
  agentId: string,
): Promise<SavedScenario[]> {
  const rows = await service.db
    .selectFrom("scenarios")
    .select(["id", "definition", "revision", "updated_at"])
    .where(within(await enterAgent(service, caller, agentId, "view")))
    .orderBy("name")
    .execute();
  return rows.map(({ definition, ...row }) => ({ ...row, ...definition }));
}

async function findProblems(
  service: Service,
  scope: AgentScope,
  definition: ScenarioDefinition,
): Promise<FieldProblem[]> {
  const sets = await service.db.selectFrom("mock_sets").select("id").where(within(scope)).execute();
  const missingSets = (ids: string[], prefix: string): FieldProblem[] =>
    ids.flatMap((id, index) =>
      sets.some((set) => set.id === id)
        ? []
        : { path: `${prefix}mock_set_ids[${index}]`, message: "This agent has no such mock set." },
    );
  const { name, run_as, steps } = definition;
  const isStranger = run_as !== null && !(await membersOf(service, scope.workspace_id)).has(run_as);
  return [
    ...findScenarioProblems({ name, steps: steps.map(({ message, checks }) => ({ message, checks })) }),
    ...missingSets(definition.mock_set_ids, ""),
    ...steps.flatMap((step, index) => missingSets(step.mock_set_ids, `steps[${index}].`)),
    ...(isStranger ? [{ path: "run_as", message: "This workspace has no such member." }] : []),
  ].map(({ path, message }) => ({ path, message }));
}

async function toolName(service: Service, workspaceId: string, toolId: string): Promise<string> {
  const { tools } = await readCatalog(service, workspaceId);
  const agents = [...(await agentsOf(service, workspaceId)).values()];
  const named = tools.find(({ id }) => id === toolId) ?? agents.find(({ tool_id }) => tool_id === toolId);
  return JSON.stringify(named?.name ?? toolId);
}

/** A Contributor may keep what someone with more rights chose, but not choose it. */
async function assertMayChoose(
  service: Service,
  caller: Caller,
  { allow_live, run_as }: ScenarioDefinition,
  before: ScenarioDefinition | undefined,
): Promise<void> {
  if (caller.role !== "admin" && ![null, caller.id, before?.run_as].includes(run_as)) {
    throw new ServiceError("forbidden", "Only an admin can have a scenario run as someone else.");
  }
  const mayRunLive = await liveAccessOf(service, caller);
  const denied = allow_live.findIndex((id) => !before?.allow_live.includes(id) && !mayRunLive(id));
  if (denied >= 0) {
    const name = await toolName(service, caller.workspace_id, allow_live[denied] ?? "");
    const message = `Allow live takes execute access to ${name}. Ask a workspace admin for it.`;
    throw new ServiceError("forbidden", message, [{ path: `allow_live[${denied}]`, message }]);
  }
}

/** Adds a scenario or, with `edit`, replaces one. */
export function saveScenario(
  outer: Service,
  caller: Caller,
  agentId: string,
  input: ScenarioInput,
  edit?: { id: string; revision: number },
): Promise<SavedScenario> {
  return changeSimulations(outer, { caller, agentId }, async (service, scope) => {
    const definition = definitionOf(input);
    const { name } = definition;
    const problems = await findProblems(service, scope, definition);
    if (problems.length > 0) throw invalidFields(problems);
    await assertCanSave(service, scope, "scenarios", { name, edit });
    const id = edit?.id ?? randomUUID();
    const before = await service.db
      .selectFrom("scenarios")
      .select(["definition", "live_addresses"])
      .where("id", "=", id)
      .executeTakeFirst();
    await assertMayChoose(service, caller, definition, before?.definition);

    const saved = { revision: (edit?.revision ?? 0) + 1, updated_at: new Date().toJSON() };
    const live_addresses = json(await liveAddressesOf(service, scope.workspace_id, definition, before));
    const values = { name, definition: json(definition), live_addresses, ...saved };
    await service.db
      .insertInto("scenarios")
      .values({ id, ...scope, ...values })
      .onConflict((conflict) => conflict.column("id").doUpdateSet(values))
      .execute();
    return { id, ...definition, ...saved };
  });
}

export function deleteScenario(outer: Service, caller: Caller, agentId: string, id: string): Promise<void> {
  return changeSimulations(outer, { caller, agentId }, async ({ db }, scope) => {
    await db
      .deleteFrom("scenarios")
      .where(within(scope))
      .where("id", "=", id)
      .returning("id")
      .executeTakeFirstOrThrow(() => notFound("scenario", id));
  });
}

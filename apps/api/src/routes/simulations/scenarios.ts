import {
  AgentParams,
  deleteScenario,
  listScenarios,
  NoContent,
  SavedScenario,
  ScenarioInput,
  ScenarioUpdate,
  saveScenario,
} from "@rulebench/service";
import { Type } from "@sinclair/typebox";
import type { Routes } from "../../http/api.js";
import { config, ItemParams, tags } from "./params.js";

const writing = { ...config, anyText: ["steps"], exactNumbers: true };

export const scenarioRoutes: Routes = (api, service) => {
  api.get(
    "/agents/:agent_id/scenarios",
    {
      config,
      schema: {
        tags,
        summary: "List an agent's scenarios",
        params: AgentParams,
        response: { 200: Type.Object({ items: Type.Array(SavedScenario) }) },
      },
    },
    async ({ caller, params }) => ({ items: await listScenarios(service, caller, params.agent_id) }),
  );

  api.post(
    "/agents/:agent_id/scenarios",
    {
      config: writing,
      schema: {
        tags,
        summary: "Add a scenario",
        params: AgentParams,
        body: ScenarioInput,
        response: { 201: SavedScenario },
      },
    },
    async ({ caller, params, body }, reply) =>
      reply.code(201).send(await saveScenario(service, caller, params.agent_id, body)),
  );

  api.put(
    "/agents/:agent_id/scenarios/:id",
    {
      config: writing,
      schema: {
        tags,
        summary: "Replace a scenario",
        description: "A stale `revision` gets 409.",
        params: ItemParams,
        body: ScenarioUpdate,
        response: { 200: SavedScenario },
      },
    },
    ({ caller, params: { agent_id, id }, body }) =>
      saveScenario(service, caller, agent_id, body, { id, revision: body.revision }),
  );

  api.delete(
    "/agents/:agent_id/scenarios/:id",
    {
      config,
      schema: { tags, summary: "Delete a scenario", params: ItemParams, response: { 204: NoContent } },
    },
    async ({ caller, params }, reply) => {
      await deleteScenario(service, caller, params.agent_id, params.id);
      return reply.code(204).send(null);
    },
  );
};

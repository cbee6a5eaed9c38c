import {
  AgentParams,
  deleteSimulationRun,
  getScenarioRun,
  getSimulationRun,
  Id,
  listSimulationRuns,
  NoContent,
  RunRequest,
  repeatSimulationRun,
  ScenarioRun,
  SimulationRun,
  SimulationRuns,
  SimulationRunsQuery,
  startSimulationRun,
  stopSimulationRun,
} from "@rulebench/service";
import { Type } from "@sinclair/typebox";
import type { Routes } from "../../http/api.js";
import { config, RunParams, tags } from "./params.js";

const queueing = { ...config, modelBacked: true };

export const runRoutes: Routes = (api, service) => {
  api.post(
    "/agents/:agent_id/runs",
    {
      config: queueing,
      schema: {
        tags,
        summary: "Queue a run of scenarios",
        description: "The run keeps a copy of the agent, its tool policy, the scenarios and their mocks.",
        params: AgentParams,
        body: RunRequest,
        response: { 202: SimulationRun },
      },
    },
    async ({ caller, params, body }, reply) =>
      reply.code(202).send(await startSimulationRun(service, caller, params.agent_id, body)),
  );

  api.get(
    "/agents/:agent_id/runs",
    {
      config,
      schema: {
        tags,
        summary: "List runs, newest first",
        params: AgentParams,
        querystring: SimulationRunsQuery,
        response: { 200: SimulationRuns },
      },
    },
    ({ caller, params, query }) => listSimulationRuns(service, caller, params.agent_id, query),
  );

  api.get(
    "/agents/:agent_id/runs/:run_id",
    {
      config,
      schema: { tags, summary: "Read a run's progress", params: RunParams, response: { 200: SimulationRun } },
    },
    ({ caller, params }) => getSimulationRun(service, caller, params.agent_id, params.run_id),
  );

  api.get(
    "/agents/:agent_id/runs/:run_id/scenarios/:id",
    {
      config,
      schema: {
        tags,
        summary: "Read the transcript of one scenario of a run",
        params: Type.Object({ ...RunParams.properties, id: Id }),
        response: { 200: ScenarioRun },
      },
    },
    ({ caller, params }) => getScenarioRun(service, caller, params),
  );

  api.post(
    "/agents/:agent_id/runs/:run_id/stop",
    { config, schema: { tags, summary: "Stop a run", params: RunParams, response: { 200: SimulationRun } } },
    ({ caller, params }) => stopSimulationRun(service, caller, params.agent_id, params.run_id),
  );

  api.post(
    "/agents/:agent_id/runs/:run_id/again",
    {
      config: queueing,
      schema: {
        tags,
        summary: "Queue the same scenarios again, as they are now",
        params: RunParams,
        response: { 202: SimulationRun },
      },
    },
    async ({ caller, params }, reply) =>
      reply.code(202).send(await repeatSimulationRun(service, caller, params.agent_id, params.run_id)),
  );

  api.delete(
    "/agents/:agent_id/runs/:run_id",
    {
      config,
      schema: {
        tags,
        summary: "Delete a run that has ended",
        params: RunParams,
        response: { 204: NoContent },
      },
    },
    async ({ caller, params }, reply) => {
      await deleteSimulationRun(service, caller, params.agent_id, params.run_id);
      return reply.code(204).send(null);
    },
  );
};

import {
  Agent,
  AgentChange,
  AgentParams,
  AgentSummary,
  AgentTools,
  AgentVersionName,
  createAgent,
  deleteAgent,
  getAgent,
  getAgentTools,
  Input,
  listAgents,
  NewAgent,
  NoContent,
  publishAgent,
  Revision,
  updateAgent,
} from "@rulebench/service";
import { Type } from "@sinclair/typebox";
import type { Routes } from "../../http/api.js";

const tags = ["Agents"];
const config = { permission: "member" } as const;
const params = AgentParams;

export const agentRoutes: Routes = (api, service) => {
  api.get(
    "/agents",
    {
      config,
      schema: {
        tags,
        summary: "List the agents that the caller may see",
        response: { 200: Type.Object({ items: Type.Array(AgentSummary) }) },
      },
    },
    async ({ caller }) => ({ items: await listAgents(service, caller) }),
  );

  api.post(
    "/agents",
    {
      config,
      schema: {
        tags,
        summary: "Create an agent, owned by the caller",
        body: NewAgent,
        response: { 201: Agent },
      },
    },
    async ({ caller, body }, reply) => reply.code(201).send(await createAgent(service, caller, body)),
  );

  api.get(
    "/agents/:agent_id",
    { config, schema: { tags, summary: "Read an agent", params, response: { 200: Agent } } },
    ({ caller, params }) => getAgent(service, caller, params.agent_id),
  );

  api.patch(
    "/agents/:agent_id",
    {
      config,
      schema: {
        tags,
        summary: "Change an agent or its draft",
        description: "Takes `edit`, and `execute` on whatever the draft gains. A stale `revision` gets 409.",
        params,
        body: AgentChange,
        response: { 200: Agent },
      },
    },
    ({ caller, params, body }) => updateAgent(service, caller, params.agent_id, body),
  );

  api.post(
    "/agents/:agent_id/publish",
    {
      config,
      schema: {
        tags,
        summary: "Copy the draft to the published version",
        params,
        body: Input({ revision: { ...Revision, description: "The revision whose draft is meant." } }),
        response: { 200: Agent },
      },
    },
    ({ caller, params, body }) => publishAgent(service, caller, params.agent_id, body.revision),
  );

  api.get(
    "/agents/:agent_id/versions/:version/tools",
    {
      config,
      schema: {
        tags,
        summary: "List the tools of one version",
        params: Type.Object({ ...params.properties, version: AgentVersionName }),
        response: { 200: AgentTools },
      },
    },
    ({ caller, params }) => getAgentTools(service, caller, params.agent_id, params.version),
  );

  api.delete(
    "/agents/:agent_id",
    {
      config,
      schema: {
        tags,
        summary: "Delete an agent, with its simulations",
        params,
        response: { 204: NoContent },
      },
    },
    async ({ caller, params }, reply) => {
      await deleteAgent(service, caller, params.agent_id);
      return reply.code(204).send(null);
    },
  );
};

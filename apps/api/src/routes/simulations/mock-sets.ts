import {
  AgentParams,
  deleteMockSet,
  listMockSets,
  MockSetInput,
  MockSetUpdate,
  NoContent,
  SavedMockSet,
  saveMockSet,
} from "@rulebench/service";
import { Type } from "@sinclair/typebox";
import type { Routes } from "../../http/api.js";
import { config, ItemParams, tags } from "./params.js";

const writing = { ...config, anyText: ["mocks"], exactNumbers: true };

export const mockSetRoutes: Routes = (api, service) => {
  api.get(
    "/agents/:agent_id/mock-sets",
    {
      config,
      schema: {
        tags,
        summary: "List an agent's mock sets",
        params: AgentParams,
        response: { 200: Type.Object({ items: Type.Array(SavedMockSet) }) },
      },
    },
    async ({ caller, params }) => ({ items: await listMockSets(service, caller, params.agent_id) }),
  );

  api.post(
    "/agents/:agent_id/mock-sets",
    {
      config: writing,
      schema: {
        tags,
        summary: "Add a mock set",
        params: AgentParams,
        body: MockSetInput,
        response: { 201: SavedMockSet },
      },
    },
    async ({ caller, params, body }, reply) =>
      reply.code(201).send(await saveMockSet(service, caller, params.agent_id, body)),
  );

  api.put(
    "/agents/:agent_id/mock-sets/:id",
    {
      config: writing,
      schema: {
        tags,
        summary: "Replace a mock set",
        description: "A stale `revision` gets 409.",
        params: ItemParams,
        body: MockSetUpdate,
        response: { 200: SavedMockSet },
      },
    },
    ({ caller, params: { agent_id, id }, body }) =>
      saveMockSet(service, caller, agent_id, body, { id, revision: body.revision }),
  );

  api.delete(
    "/agents/:agent_id/mock-sets/:id",
    {
      config,
      schema: {
        tags,
        summary: "Delete a mock set that no scenario uses",
        params: ItemParams,
        response: { 204: NoContent },
      },
    },
    async ({ caller, params }, reply) => {
      await deleteMockSet(service, caller, params.agent_id, params.id);
      return reply.code(204).send(null);
    },
  );
};

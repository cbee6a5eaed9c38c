import {
  getMemory,
  IdParams,
  listMemory,
  MemoryContents,
  MemoryPage,
  MemoryQuery,
  NoContent,
  resetMemory,
} from "@rulebench/service";
import type { Routes } from "../../http/api.js";

const tags = ["Memory"];
const config = { permission: "admin" } as const;

export const memoryRoutes: Routes = (api, service) => {
  api.get(
    "/memory",
    {
      config,
      schema: {
        tags,
        summary: "List each session, user and agent that a memory holds something for",
        querystring: MemoryQuery,
        response: { 200: MemoryPage },
      },
    },
    ({ caller, query }) => listMemory(service, caller.workspace_id, query),
  );

  api.get(
    "/memory/:id",
    {
      config,
      schema: {
        tags,
        summary: "Read what is remembered there",
        params: IdParams,
        response: { 200: MemoryContents },
      },
    },
    ({ caller, params }) => getMemory(service, caller.workspace_id, params.id),
  );

  api.delete(
    "/memory/:id",
    {
      config,
      schema: {
        tags,
        summary: "Forget what is remembered there",
        params: IdParams,
        response: { 204: NoContent },
      },
    },
    async ({ caller, params }, reply) => {
      await resetMemory(service, caller.workspace_id, params.id);
      return reply.code(204).send(null);
    },
  );
};

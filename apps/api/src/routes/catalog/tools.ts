import {
  addTool,
  IdParams,
  importTools,
  listTools,
  NoContent,
  PackWithTools,
  readToolFile,
  removeTool,
  Tool,
  ToolFile,
  ToolFileContents,
  ToolImport,
  ToolInput,
  ToolUpdate,
  updateTool,
} from "@rulebench/service";
import { Type } from "@sinclair/typebox";
import type { Routes } from "../../http/api.js";
import { forEditors, forReaders, tags, withManyTools } from "./route-options.js";

const byId = { tags, params: IdParams };

export const toolRoutes: Routes = (api, service) => {
  api.get(
    "/tools",
    {
      config: forReaders,
      schema: {
        tags,
        summary: "List the tools that the caller may view",
        response: { 200: Type.Object({ items: Type.Array(Tool) }) },
      },
    },
    ({ caller }) => listTools(service, caller),
  );

  api.post(
    "/packs/:id/tools",
    {
      config: forEditors,
      schema: {
        ...byId,
        summary: "Add a tool to a listed pack or a Custom API group",
        body: ToolInput,
        response: { 201: PackWithTools },
      },
    },
    async ({ caller, params, body }, reply) =>
      reply.code(201).send(await addTool(service, caller, params.id, body)),
  );

  api.put(
    "/tools/:id",
    {
      config: forEditors,
      schema: {
        ...byId,
        summary: "Replace a listed tool or a Custom API",
        body: ToolUpdate,
        response: { 200: PackWithTools },
      },
    },
    ({ caller, params, body }) => updateTool(service, caller, params.id, body),
  );

  api.delete(
    "/tools/:id",
    {
      config: forEditors,
      schema: { ...byId, summary: "Remove a listed tool or a Custom API", response: { 204: NoContent } },
    },
    async ({ caller, params }, reply) => {
      await removeTool(service, caller, params.id);
      return reply.code(204).send(null);
    },
  );

  api.post(
    "/tool-files",
    {
      ...withManyTools(forEditors),
      schema: {
        tags,
        summary: "Read a saved tool list or an OpenAPI file",
        description: "Stores nothing. Send the `tools` of the reply to a new pack, or import them into one.",
        body: ToolFile,
        response: { 200: ToolFileContents },
      },
    },
    ({ caller, body }) => readToolFile(service, caller, body),
  );

  api.post(
    "/packs/:id/import",
    {
      ...withManyTools(forEditors),
      schema: {
        ...byId,
        summary: "Add or update many tools of a listed pack or a Custom API group",
        description: "An updated tool keeps its id and its name.",
        body: ToolImport,
        response: { 200: PackWithTools },
      },
    },
    ({ caller, params, body }) => importTools(service, caller, params.id, body),
  );
};

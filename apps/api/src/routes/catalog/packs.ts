import {
  AcceptedTools,
  acceptTools,
  CatalogOptions,
  createPack,
  getCatalogOptions,
  getPack,
  IdParams,
  listPacks,
  NoContent,
  Pack,
  PackCreate,
  PackUpdate,
  PackWithTools,
  refreshPack,
  removePack,
  updatePack,
} from "@rulebench/service";
import { Type } from "@sinclair/typebox";
import type { Routes } from "../../http/api.js";
import { forAdmins, forEditors, forReaders, PACK_BODY_LIMIT, tags, withManyTools } from "./route-options.js";

const onePack = { tags, params: IdParams, response: { 200: PackWithTools } };

export const packRoutes: Routes = (api, service) => {
  api.get(
    "/packs",
    {
      config: forReaders,
      schema: {
        tags,
        summary: "List the packs that the caller may view",
        response: { 200: Type.Object({ items: Type.Array(Pack) }) },
      },
    },
    ({ caller }) => listPacks(service, caller),
  );

  api.post(
    "/packs",
    {
      ...withManyTools(forAdmins),
      schema: {
        tags,
        summary: "Add a pack",
        description:
          "A server, plugin or A2A agent is asked for its tools. If that fails, nothing is stored.",
        body: PackCreate,
        response: { 201: PackWithTools },
      },
    },
    async ({ caller, body }, reply) => reply.code(201).send(await createPack(service, caller, body)),
  );

  api.get(
    "/packs/:id",
    { config: forReaders, schema: { ...onePack, summary: "Read a pack with its tools" } },
    ({ caller, params }) => getPack(service, caller, params.id),
  );

  api.patch(
    "/packs/:id",
    {
      config: forAdmins,
      bodyLimit: PACK_BODY_LIMIT,
      schema: {
        ...onePack,
        summary: "Change a pack",
        description:
          "A changed connection is loaded first. Tool rules that use the old name are not rewritten.",
        body: PackUpdate,
      },
    },
    ({ caller, params, body }) => updatePack(service, caller, params.id, body),
  );

  api.post(
    "/packs/:id/refresh",
    {
      config: forEditors,
      schema: {
        ...onePack,
        summary: "Load a pack's tools again",
        description: "A failure gets 502, keeps the tools, and stays in `load_error` until a load succeeds.",
      },
    },
    ({ caller, params }) => refreshPack(service, caller, params.id),
  );

  api.post(
    "/packs/:id/accept",
    {
      ...withManyTools(forAdmins),
      schema: { ...onePack, summary: "Serve tools that the hosted gateway holds back", body: AcceptedTools },
    },
    ({ caller, params, body }) => acceptTools(service, caller, params.id, body),
  );

  api.delete(
    "/packs/:id",
    { config: forAdmins, schema: { ...onePack, summary: "Remove a pack", response: { 204: NoContent } } },
    async ({ caller, params }, reply) => {
      await removePack(service, caller, params.id);
      return reply.code(204).send(null);
    },
  );

  api.get(
    "/catalog-options",
    {
      config: forAdmins,
      schema: {
        tags,
        summary: "List the stdio servers, plugins and names of secrets that a connection can use",
        response: { 200: CatalogOptions },
      },
    },
    ({ caller }) => getCatalogOptions(service, caller.workspace_id),
  );
};

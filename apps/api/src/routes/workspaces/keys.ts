import {
  CreatedKey,
  createKey,
  IdParams,
  Key,
  listKeys,
  NewKey,
  NoContent,
  revokeKey,
} from "@rulebench/service";
import { Type } from "@sinclair/typebox";
import type { Routes } from "../../http/api.js";

const tags = ["Keys"];
const config = { permission: "admin" } as const;

export const keyRoutes: Routes = (api, service) => {
  api.get(
    "/keys",
    {
      config,
      schema: { tags, summary: "List keys", response: { 200: Type.Object({ items: Type.Array(Key) }) } },
    },
    async ({ caller }) => ({ items: await listKeys(service, caller.workspace_id) }),
  );

  api.post(
    "/keys",
    {
      config,
      schema: {
        tags,
        summary: "Make a key for a member or a service",
        body: NewKey,
        response: { 201: CreatedKey },
      },
    },
    async ({ caller, body }, reply) => reply.code(201).send(await createKey(service, caller, body)),
  );

  api.delete(
    "/keys/:id",
    { config, schema: { tags, summary: "Revoke a key", params: IdParams, response: { 204: NoContent } } },
    async ({ caller, params }, reply) => {
      await revokeKey(service, caller, params.id);
      return reply.code(204).send(null);
    },
  );
};

import {
  createGroup,
  Group,
  GroupChange,
  Id,
  listGroups,
  NewGroup,
  NoContent,
  removeGroup,
  updateGroup,
} from "@rulebench/service";
import { Type } from "@sinclair/typebox";
import type { Routes } from "../../http/api.js";

const tags = ["Groups"];
const config = { permission: "admin" } as const;
const params = Type.Object({ name: Id });

export const groupRoutes: Routes = (api, service) => {
  api.get(
    "/groups",
    {
      config: { permission: "member" },
      schema: { tags, summary: "List groups", response: { 200: Type.Object({ items: Type.Array(Group) }) } },
    },
    async ({ caller }) => ({ items: await listGroups(service, caller.workspace_id) }),
  );

  api.post(
    "/groups",
    { config, schema: { tags, summary: "Add a group", body: NewGroup, response: { 201: Group } } },
    async ({ caller, body }, reply) => reply.code(201).send(await createGroup(service, caller, body)),
  );

  api.patch(
    "/groups/:name",
    {
      config,
      schema: { tags, summary: "Change a group", params, body: GroupChange, response: { 200: Group } },
    },
    ({ caller, params, body }) => updateGroup(service, caller, params.name, body),
  );

  api.delete(
    "/groups/:name",
    { config, schema: { tags, summary: "Remove a group", params, response: { 204: NoContent } } },
    async ({ caller, params }, reply) => {
      await removeGroup(service, caller, params.name);
      return reply.code(204).send(null);
    },
  );
};

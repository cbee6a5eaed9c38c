import { AccessDecisionSchema } from "@rulebench/policy-core/schemas";
import {
  AccessQuestion,
  Grant,
  IdParams,
  listGrants,
  NewGrant,
  NoContent,
  putGrant,
  Resource,
  removeGrant,
  simulateAccess,
} from "@rulebench/service";
import { Type } from "@sinclair/typebox";
import type { Routes } from "../../http/api.js";

const tags = ["Resource access"];
const config = { permission: "member" } as const;

export const accessRoutes: Routes = (api, service) => {
  api.post(
    "/simulator/resource-access",
    {
      config: { permission: "admin", previews: true },
      schema: {
        tags,
        summary: "Say whether a member holds a relation on a resource, and why",
        body: AccessQuestion,
        response: { 200: AccessDecisionSchema },
      },
    },
    ({ caller, body }) => simulateAccess(service, caller.workspace_id, body),
  );

  api.get(
    "/grants",
    {
      config,
      schema: {
        tags,
        summary: "List the grants on a resource",
        querystring: Resource,
        response: { 200: Type.Object({ items: Type.Array(Grant) }) },
      },
    },
    async ({ caller, query }) => ({ items: await listGrants(service, caller, query) }),
  );

  api.put(
    "/grants",
    {
      config,
      schema: {
        tags,
        summary: "Give a member or a group a relation on a resource",
        description: "Takes `admin` on the resource. It replaces any grant that they held on it.",
        body: NewGrant,
        response: { 200: Grant },
      },
    },
    ({ caller, body }) => putGrant(service, caller, body),
  );

  api.delete(
    "/grants/:id",
    {
      config,
      schema: { tags, summary: "Take a grant away", params: IdParams, response: { 204: NoContent } },
    },
    async ({ caller, params }, reply) => {
      await removeGrant(service, caller, params.id);
      return reply.code(204).send(null);
    },
  );
};

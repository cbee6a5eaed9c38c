import {
  createPolicyTest,
  deletePolicyTest,
  IdParams,
  listPolicyTests,
  NoContent,
  PolicyTestInput,
  PolicyTestUpdate,
  replacePolicyTest,
  SavedPolicyTest,
} from "@rulebench/service";
import { Type } from "@sinclair/typebox";
import type { Routes } from "../../http/api.js";

const tags = ["Policy tests"];
const config = { permission: "admin", anyText: ["call", "answers"] } as const;

export const policyTestRoutes: Routes = (api, service) => {
  api.get(
    "/policy-tests",
    {
      config,
      schema: {
        tags,
        summary: "List the saved tests, oldest first",
        response: { 200: Type.Object({ items: Type.Array(SavedPolicyTest) }) },
      },
    },
    async ({ caller }) => ({ items: await listPolicyTests(service, caller.workspace_id) }),
  );

  api.post(
    "/policy-tests",
    {
      config,
      schema: {
        tags,
        summary: "Save a call with the decision that it must get",
        body: PolicyTestInput,
        response: { 201: SavedPolicyTest },
      },
    },
    async ({ caller, body }, reply) => reply.status(201).send(await createPolicyTest(service, caller, body)),
  );

  api.put(
    "/policy-tests/:id",
    {
      config,
      schema: {
        tags,
        summary: "Replace a saved test",
        params: IdParams,
        body: PolicyTestUpdate,
        response: { 200: SavedPolicyTest },
      },
    },
    ({ caller, params, body }) => replacePolicyTest(service, caller, params.id, body),
  );

  api.delete(
    "/policy-tests/:id",
    {
      config,
      schema: { tags, summary: "Delete a saved test", params: IdParams, response: { 204: NoContent } },
    },
    async ({ caller, params }, reply) => {
      await deletePolicyTest(service, caller.workspace_id, params.id);
      return reply.status(204).send(null);
    },
  );
};

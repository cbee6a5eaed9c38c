import { canLoadSample, loadSample, NoContent } from "@rulebench/service";
import { Type } from "@sinclair/typebox";
import type { Routes } from "../../http/api.js";

const tags = ["Sample"];
const config = { permission: "admin" } as const;

export const sampleRoutes: Routes = (api, service) => {
  api.get(
    "/sample",
    {
      config,
      schema: {
        tags,
        summary: "Find out whether the workspace is empty enough for the sample",
        response: { 200: Type.Object({ can_load: Type.Boolean() }) },
      },
    },
    async ({ caller }) => ({ can_load: await canLoadSample(service, caller.workspace_id) }),
  );

  api.post(
    "/sample",
    {
      config,
      schema: {
        tags,
        summary: "Fill the workspace with a made-up support team",
        description: "A workspace that has packs, groups or tool rules gets 409, and is left as it was.",
        response: { 204: NoContent },
      },
    },
    async ({ caller }, reply) => {
      await loadSample(service, caller);
      return reply.code(204).send(null);
    },
  );
};

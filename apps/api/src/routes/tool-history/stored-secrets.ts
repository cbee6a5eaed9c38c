import {
  deleteRecordedCall,
  IdParams,
  MaskAgainReply,
  MaskAgainRequest,
  maskStoredCallsAgain,
  NoContent,
} from "@rulebench/service";
import type { Routes } from "../../http/api.js";

const tags = ["Tool History"];
const config = { permission: "admin" } as const;

export const storedSecretRoutes: Routes = (api, service) => {
  api.delete(
    "/tool-calls/:id",
    { config, schema: { tags, summary: "Delete a call", params: IdParams, response: { 204: NoContent } } },
    async ({ caller, params }, reply) => {
      await deleteRecordedCall(service, caller.workspace_id, params.id);
      return reply.code(204).send(null);
    },
  );

  api.post(
    "/tool-calls/mask-again",
    {
      config,
      schema: {
        tags,
        summary: "Mask stored calls again, by today's settings",
        description: "Takes a page of calls at a time. Repeat it with `next_cursor` until that is null.",
        body: MaskAgainRequest,
        response: { 200: MaskAgainReply },
      },
    },
    ({ caller, body }) => maskStoredCallsAgain(service, caller.workspace_id, body),
  );
};

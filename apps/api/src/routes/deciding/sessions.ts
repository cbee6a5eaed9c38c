import { Conversation, hearMessages, NewMessage, NoContent, SessionParams } from "@rulebench/service";
import type { Routes } from "../../http/api.js";

const config = { permission: "any", anyText: ["text", "messages"] } as const;
const schema = { tags: ["Tool calls"], params: SessionParams, response: { 204: NoContent } };

export const messageRoutes: Routes = (api, service) => {
  api.post(
    "/sessions/:id/messages",
    {
      config,
      schema: {
        ...schema,
        summary: "Add a message to a session, for rules that read them",
        body: NewMessage,
      },
    },
    async ({ caller, params, body }, reply) => {
      await hearMessages(service, caller, params.id, body);
      return reply.code(204).send(null);
    },
  );

  api.put(
    "/sessions/:id/messages",
    { config, schema: { ...schema, summary: "Give all of a session's messages so far", body: Conversation } },
    async ({ caller, params, body }, reply) => {
      await hearMessages(service, caller, params.id, body);
      return reply.code(204).send(null);
    },
  );
};

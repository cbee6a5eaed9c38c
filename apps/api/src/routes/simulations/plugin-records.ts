import {
  IdParams,
  Input,
  listPluginRecords,
  markPluginRecord,
  NoContent,
  PluginRecords,
  PluginRecordsQuery,
} from "@rulebench/service";
import { Type } from "@sinclair/typebox";
import type { Routes } from "../../http/api.js";

const tags = ["Plugin records"];
const config = { permission: "admin" } as const;

export const pluginRecordRoutes: Routes = (api, service) => {
  api.get(
    "/plugin-records",
    {
      config,
      schema: {
        tags,
        summary: "List the forms, reminders and escalations that plugins have stored",
        querystring: PluginRecordsQuery,
        response: { 200: PluginRecords },
      },
    },
    ({ caller, query }) => listPluginRecords(service, caller.workspace_id, query),
  );

  api.patch(
    "/plugin-records/:id",
    {
      config,
      schema: {
        tags,
        summary: "Mark a record as done, or open it again",
        params: IdParams,
        body: Input({ done: Type.Boolean() }),
        response: { 204: NoContent },
      },
    },
    async ({ caller, params, body }, reply) => {
      await markPluginRecord(service, caller.workspace_id, params.id, body.done);
      return reply.code(204).send(null);
    },
  );
};

import { ChangesPage, ChangesQuery, listChanges } from "@rulebench/service";
import type { Routes } from "../../http/api.js";

export const changeRoutes: Routes = (api, service) => {
  api.get(
    "/changes",
    {
      config: { permission: "admin" },
      schema: {
        tags: ["Workspaces"],
        summary: "List changes to members, groups, keys, grants, packs, webhooks and settings, newest first",
        querystring: ChangesQuery,
        response: { 200: ChangesPage },
      },
    },
    ({ caller, query }) => listChanges(service, caller.workspace_id, query),
  );
};

import {
  CreatedWorkspace,
  createWorkspace,
  deleteWorkspace,
  describeCaller,
  Input,
  joinSession,
  Me,
  Name,
  NoContent,
  updateWorkspace,
  Workspace,
  WorkspaceChange,
} from "@rulebench/service";
import { Type } from "@sinclair/typebox";
import type { Routes } from "../../http/api.js";
import { keyOf } from "../../http/permissions.js";
import { sessionOf, setSession } from "../../http/session.js";

const tags = ["Workspaces"];
const config = { permission: "admin" } as const;

export const workspaceRoutes: Routes = (api, service) => {
  api.get(
    "/me",
    {
      config: { permission: "any" },
      schema: { tags, summary: "The caller and their workspace", response: { 200: Me } },
    },
    ({ caller }) => describeCaller(service, caller),
  );

  api.post(
    "/workspaces",
    {
      config,
      schema: {
        tags,
        summary: "Create a workspace, with you as its admin",
        description: "A browser is signed in to it at once. The reply's key is the way back in.",
        body: Input({ name: Name }),
        response: { 201: CreatedWorkspace },
      },
    },
    async (request, reply) => {
      const { id, name } = request.caller;
      const created = await createWorkspace(service, request.body.name, { id, name });
      if (keyOf(request) === undefined) {
        const admin = { workspace_id: created.workspace.id, id, key_id: null };
        setSession(service, reply, await joinSession(service, admin, sessionOf(request)));
      }
      return reply.code(201).send(created);
    },
  );

  api.patch(
    "/workspace",
    {
      config,
      schema: { tags, summary: "Change your workspace", body: WorkspaceChange, response: { 200: Workspace } },
    },
    ({ caller, body }) => updateWorkspace(service, caller, body),
  );

  api.delete(
    "/workspace",
    {
      config,
      schema: {
        tags,
        summary: "Delete your workspace and all that it holds",
        querystring: Type.Object({ name: { ...Name, description: "The workspace's name, to confirm." } }),
        response: { 204: NoContent },
      },
    },
    async ({ caller, query }, reply) => {
      await deleteWorkspace(service, caller.workspace_id, query.name);
      return reply.code(204).send(null);
    },
  );
};

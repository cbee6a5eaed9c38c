import {
  callersOfSession,
  chooseWorkspace,
  describeCaller,
  Id,
  Input,
  Me,
  NoContent,
  SignIn,
  signIn,
  signOut,
} from "@rulebench/service";
import { Type } from "@sinclair/typebox";
import type { Routes } from "../../http/api.js";
import { sessionOf, setSession } from "../../http/session.js";

const tags = ["Sign-in"];
const config = { permission: "public" } as const;

export const sessionRoutes: Routes = (api, service) => {
  api.get(
    "/session",
    {
      config,
      schema: {
        tags,
        summary: "Who this browser is in each workspace that it is signed in to, the last chosen first",
        response: { 200: Type.Object({ items: Type.Array(Me) }) },
      },
    },
    async (request) => {
      const session = sessionOf(request);
      const callers = session ? await callersOfSession(service, session) : [];
      return { items: await Promise.all(callers.map((caller) => describeCaller(service, caller))) };
    },
  );

  api.post(
    "/session",
    {
      config,
      bodyLimit: 4096,
      schema: {
        tags,
        summary: "Sign in with a link's token or a key",
        body: SignIn,
        response: { 204: NoContent },
      },
    },
    async (request, reply) => {
      setSession(service, reply, await signIn(service, request.body, sessionOf(request)));
      return reply.code(204).send(null);
    },
  );

  api.put(
    "/session/workspace",
    {
      config,
      bodyLimit: 4096,
      schema: {
        tags,
        summary: "Switch workspace",
        body: Input({ workspace_id: Id }),
        response: { 204: NoContent },
      },
    },
    async (request, reply) => {
      await chooseWorkspace(service, sessionOf(request) ?? "", request.body.workspace_id);
      return reply.code(204).send(null);
    },
  );

  api.delete(
    "/session",
    {
      config,
      bodyLimit: 4096,
      schema: { tags, summary: "Sign out of every workspace", response: { 204: NoContent } },
    },
    async (request, reply) => {
      await signOut(service, sessionOf(request) ?? "");
      setSession(service, reply, undefined);
      return reply.code(204).send(null);
    },
  );
};

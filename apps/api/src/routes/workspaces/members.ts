import {
  createMember,
  createSignInLink,
  getMember,
  IdParams,
  listMembers,
  Member,
  MemberChange,
  NewMember,
  NoContent,
  removeMember,
  SignInLink,
  updateMember,
} from "@rulebench/service";
import { Type } from "@sinclair/typebox";
import type { Routes } from "../../http/api.js";

const tags = ["Members"];
const config = { permission: "admin" } as const;

export const memberRoutes: Routes = (api, service) => {
  api.get(
    "/members",
    {
      config: { permission: "member" },
      schema: {
        tags,
        summary: "List members",
        description: "Only admins see other people's e-mail addresses and attributes.",
        response: { 200: Type.Object({ items: Type.Array(Member) }) },
      },
    },
    async ({ caller }) => ({ items: await listMembers(service, caller) }),
  );

  api.post(
    "/members",
    { config, schema: { tags, summary: "Add a member", body: NewMember, response: { 201: Member } } },
    async ({ caller, body }, reply) => reply.code(201).send(await createMember(service, caller, body)),
  );

  api.get(
    "/members/:id",
    { config, schema: { tags, summary: "Read a member", params: IdParams, response: { 200: Member } } },
    ({ caller, params }) => getMember(service, caller.workspace_id, params.id),
  );

  api.patch(
    "/members/:id",
    {
      config,
      schema: {
        tags,
        summary: "Change a member",
        params: IdParams,
        body: MemberChange,
        response: { 200: Member },
      },
    },
    ({ caller, params, body }) => updateMember(service, caller, params.id, body),
  );

  api.delete(
    "/members/:id",
    {
      config,
      schema: {
        tags,
        summary: "Remove a member, with their keys",
        params: IdParams,
        response: { 204: NoContent },
      },
    },
    async ({ caller, params }, reply) => {
      await removeMember(service, caller, params.id);
      return reply.code(204).send(null);
    },
  );

  api.post(
    "/members/:id/sign-in-link",
    {
      config,
      schema: {
        tags,
        summary: "Make a one-time link that signs a member in",
        params: IdParams,
        response: { 201: SignInLink },
      },
    },
    async ({ caller, params }, reply) =>
      reply.code(201).send(await createSignInLink(service, caller, params.id)),
  );
};

import type { CallUser, ToolCall } from "@rulebench/policy-core";
import { SourceSchema } from "@rulebench/policy-core/schemas";
import { type Static, Type } from "@sinclair/typebox";
import {
  type Caller,
  Input,
  invalid,
  JsonObject,
  Nullable,
  notFound,
  ServiceError,
} from "../requests/index.js";
import { DescribedUser } from "../tool-history/recording.js";
import { IndexedName } from "../tool-history/schemas.js";
import type { WorkspacePolicy } from "./workspace-policy.js";

const CALL_FIELDS = {
  agent_id: Type.Optional(Nullable({ ...IndexedName, description: "The agent that calls for the person." })),
  tool: IndexedName,
  pack: Type.Optional(
    Nullable(Type.String({ maxLength: 500, description: "Left blank, it is looked up in the catalog." })),
  ),
  source: Type.Optional({
    ...SourceSchema,
    description: "`subagent` by default with an agent, else `chat`.",
  }),
  params: Type.Optional(JsonObject),
  cwd: Type.Optional(
    Type.String({ maxLength: 4096, description: "The folder that relative paths start from." }),
  ),
};

export const SimulatorRequest = Input({ user_id: IndexedName, ...CALL_FIELDS });
export type SimulatorRequest = Static<typeof SimulatorRequest>;

export const CallRequest = Input({
  user_id: Type.Optional({
    ...IndexedName,
    description: "A member. With a member's key, its owner by default.",
  }),
  user: Type.Optional({
    ...DescribedUser,
    description: "Someone who is not a member. Only with a service's key.",
  }),
  ...CALL_FIELDS,
});
export type CallRequest = Static<typeof CallRequest>;

/** The one place where a request becomes a call, so that a simulated call and a real one cannot differ. */
export function callOf(caller: Caller, request: CallRequest, workspace: WorkspacePolicy): ToolCall {
  return {
    tool: request.tool,
    pack: request.pack ?? undefined,
    user: userOf(caller, request, workspace),
    agent: request.agent_id ?? undefined,
    source: request.source ?? (request.agent_id ? "subagent" : "chat"),
    params: request.params ?? {},
    cwd: request.cwd,
  };
}

function userOf(caller: Caller, { user, user_id }: CallRequest, { users }: WorkspacePolicy): CallUser {
  if (user) {
    if (caller.role !== "service")
      throw new ServiceError(
        "forbidden",
        "Only a service's key may describe a user. Give a member's user_id.",
      );
    if (user_id !== undefined) throw invalid("user", "Give either user or user_id, not both.");
    return user;
  }
  if (user_id === undefined && caller.role === "service")
    throw invalid("user_id", "Say who the call is for, with user_id or user.");
  const id = user_id ?? caller.id;
  if (caller.role === "member" && id !== caller.id)
    throw new ServiceError("forbidden", "A member may call only as themselves.");
  const member = users.get(id);
  if (!member) throw notFound("member", id);
  return member;
}

import { type CallUser, completeCall, type ToolCall } from "@rulebench/policy-core";
import { CallOriginSchema, SourceSchema, ToolCallSchema } from "@rulebench/policy-core/schemas";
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
import type { Service } from "../runtime/index.js";
import { DescribedUser } from "../tool-history/recording.js";
import { IndexedName } from "../tool-history/schemas.js";
import { claimsWithinKey, withoutUnvouched } from "./claims.js";
import type { WorkspacePolicy } from "./workspace-policy.js";

export const CALL_FIELDS = {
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
  session: Type.Optional({ ...IndexedName, description: "The conversation that the call is part of." }),
  origin: Type.Optional(CallOriginSchema),
  traceparent: Type.Optional({
    ...ToolCallSchema.properties.traceparent,
    description: "The W3C trace that the call is part of. The header of that name serves too.",
  }),
  follows_links: Type.Optional(
    Type.Boolean({
      description:
        "The caller is beside the files. If rules compare paths and `origin.links` is absent, the reply is 428 with the paths to follow.",
    }),
  ),
};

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

export const RecordedCallRequest = Input({
  ...CallRequest.properties,
  shadow: Type.Optional(Type.Boolean({ description: "The tool will run whatever is decided." })),
  request_approval: Type.Optional(
    Type.Boolean({ description: "An `ask` opens an approval even if its rule names no `approvers`." }),
  ),
  host_asks: Type.Optional(
    Type.Boolean({
      description:
        "No answer to an `ask` will be reported. So budgets are tried before it, and the call is counted at once.",
    }),
  ),
});
export type RecordedCallRequest = Static<typeof RecordedCallRequest>;

/** The one place where a request becomes a call, so that a simulated call and a real one cannot differ. */
export async function callOf(
  service: Service,
  caller: Caller,
  request: CallRequest,
  workspace: WorkspacePolicy,
  user = userOf(caller, request, workspace),
): Promise<ToolCall> {
  const { tool, pack, agent_id, source, params, cwd, session, origin, traceparent } = request;
  const claims = claimsWithinKey(caller, { agent: agent_id ?? undefined, source });
  const unclaimed = await withoutUnvouched(service, caller, claims);
  const call = completeCall({
    tool,
    pack: pack ?? undefined,
    user,
    ...claims,
    params,
    cwd,
    session,
    traceparent,
    origin: unclaimed ? { ...origin, unclaimed } : origin,
  });
  if (request.follows_links && !origin?.links) askForLinks(call, workspace);
  return call;
}

/** Only the caller can follow links, and only the service knows which paths the rules compare. */
function askForLinks(call: ToolCall, { policy }: WorkspacePolicy): void {
  let paths: string[];
  try {
    paths = policy.pathsOf(call);
  } catch {
    // The gate will refuse the call, and record why.
    return;
  }
  if (paths.length === 0) return;
  throw new ServiceError(
    "links_needed",
    "Send the call again with origin.links, which says where each of these paths leads if it holds a link.",
    paths.map((message) => ({ path: "origin.links", message })),
  );
}

export function userOf(
  caller: Caller,
  { user, user_id }: Pick<CallRequest, "user" | "user_id">,
  { users }: WorkspacePolicy,
): CallUser {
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

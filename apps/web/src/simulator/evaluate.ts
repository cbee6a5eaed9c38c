import type { Explanation, PolicyDocument, ToolCall } from "@rulebench/policy-core";
import type { QueryClient } from "@tanstack/react-query";
import { api, unwrap } from "../api/index.js";
import { revisionQuery } from "../tool-rules/queries.js";
import type { Simulation } from "./simulator-link.js";

export interface Evaluation {
  readonly call: ToolCall;
  readonly explanation: Explanation;
  /** The rules that decided. */
  readonly policy: PolicyDocument;
  /** Undefined for a draft. */
  readonly revision: number | undefined;
}

/** The server decides, for a draft too, since only it can run classifiers. */
export async function evaluate(
  simulation: Simulation,
  draft: PolicyDocument | undefined,
  queryClient: QueryClient,
): Promise<Evaluation> {
  const { user, agent, tool, pack, source = "chat", params = {}, cwd, session, origin, memory } = simulation;
  const body = {
    tool,
    source,
    params,
    ...(pack && { pack }),
    ...(cwd && { cwd }),
    ...(session && { session }),
    ...(origin && { origin }),
  };
  const call = {
    ...body,
    ...(agent && { agent }),
    user: typeof user === "string" ? await readMember(user) : user,
  };

  const who = typeof user === "string" ? { user_id: user } : { user };
  const { revision, ...explanation } = await unwrap(
    api.POST("/api/v1/simulator/tool-call", {
      body: { ...body, ...who, ...(agent && { agent_id: agent }), policy: draft, memory },
    }),
  );
  const rules = draft
    ? { policy: draft, revision: undefined }
    : await queryClient.fetchQuery(revisionQuery(revision));
  return { call: withPack(call, explanation), explanation, policy: rules.policy, revision: rules.revision };
}

async function readMember(id: string): Promise<ToolCall["user"]> {
  const { role, groups, attributes } = await unwrap(
    api.GET("/api/v1/members/{id}", { params: { path: { id } } }),
  );
  return { id, role, groups, attributes };
}

function withPack(call: ToolCall, { context: { pack } }: Explanation): ToolCall {
  return { ...call, ...(pack && { pack }) };
}

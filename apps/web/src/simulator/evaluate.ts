import { compilePolicy, type Explanation, type PolicyDocument, type ToolCall } from "@rulebench/policy-core";
import type { QueryClient } from "@tanstack/react-query";
import { api, unwrap } from "../api/index.js";
import { revisionQuery, savedRulesQuery } from "../tool-rules/queries.js";
import type { Simulation } from "./simulator-link.js";

export interface Evaluation {
  readonly call: ToolCall;
  readonly explanation: Explanation;
  /** The rules that decided. */
  readonly policy: PolicyDocument;
  /** Undefined for a draft. */
  readonly revision: number | undefined;
}

/**
 * The server decides for a member by the saved rules, and runs classifiers. It takes no draft and no other
 * person, so those are decided here by the same evaluator, with no classifier run.
 */
export async function evaluate(
  simulation: Simulation,
  draft: PolicyDocument | undefined,
  queryClient: QueryClient,
): Promise<Evaluation> {
  const { user, agent, tool, pack, source = "chat", params = {}, cwd } = simulation;
  const body = { tool, source, params, ...(pack && { pack }), ...(cwd && { cwd }) };
  const call = {
    ...body,
    ...(agent && { agent }),
    user: typeof user === "string" ? await readMember(user) : user,
  };

  if (typeof user === "string" && !draft) {
    const { revision, ...explanation } = await unwrap(
      api.POST("/api/v1/simulator/tool-call", {
        body: { ...body, user_id: user, ...(agent && { agent_id: agent }) },
      }),
    );
    const { policy } = await queryClient.fetchQuery(revisionQuery(revision));
    return { call: withPack(call, explanation), explanation, policy, revision };
  }

  const { policy, revision } = draft
    ? { policy: draft, revision: undefined }
    : await queryClient.fetchQuery(savedRulesQuery);
  const { items } = await unwrap(api.GET("/api/v1/tools"));
  const explanation = compilePolicy(policy, {
    tools: items.map(({ name, pack }) => ({ name, pack })),
  }).explain(call);
  return { call: withPack(call, explanation), explanation, policy, revision };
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

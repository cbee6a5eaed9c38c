import {
  AgentParams,
  getToolPolicy,
  listToolPolicyHistory,
  SavedToolPolicy,
  saveToolPolicy,
  ToolPolicyHistory,
  ToolPolicySave,
  ToolRuleRevisionsQuery,
} from "@rulebench/service";
import type { Routes } from "../../http/api.js";

const tags = ["Tool policy"];
const config = { permission: "member" } as const;
const params = AgentParams;

export const toolPolicyRoutes: Routes = (api, service) => {
  api.get(
    "/agents/:agent_id/tool-policy",
    {
      config,
      schema: { tags, summary: "Read an agent's saved settings", params, response: { 200: SavedToolPolicy } },
    },
    ({ caller, params }) => getToolPolicy(service, caller, params.agent_id),
  );

  api.put(
    "/agents/:agent_id/tool-policy",
    {
      config,
      schema: {
        tags,
        summary: "Save edits as a new revision",
        description: "Takes `edit` on the agent. A stale `revision` or `reviewed_hash` gets 409.",
        params,
        body: ToolPolicySave,
        response: { 200: SavedToolPolicy },
      },
    },
    ({ caller, params, body }) => saveToolPolicy(service, caller, params.agent_id, body),
  );

  api.get(
    "/agents/:agent_id/tool-policy/history",
    {
      config,
      schema: {
        tags,
        summary: "List who changed what, newest first",
        params,
        querystring: ToolRuleRevisionsQuery,
        response: { 200: ToolPolicyHistory },
      },
    },
    ({ caller, params, query }) => listToolPolicyHistory(service, caller, params.agent_id, query),
  );
};

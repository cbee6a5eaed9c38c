import {
  getToolRuleRevision,
  getToolRules,
  Input,
  listToolRuleRevisions,
  Revision,
  restoreToolRules,
  saveToolRules,
  ToolRuleRevisions,
  ToolRuleRevisionsQuery,
  ToolRules,
  ToolRulesSave,
} from "@rulebench/service";
import { Type } from "@sinclair/typebox";
import type { Routes } from "../../http/api.js";

/** The body limit of every route that takes a whole policy. */
export const POLICY_BODY_LIMIT = 32 * 1024 * 1024;

const tags = ["Tool rules"];
const config = { permission: "admin" } as const;
const params = Type.Object({ revision: Revision });

export const toolRuleRoutes: Routes = (api, service) => {
  api.get(
    "/tool-rules",
    {
      config: { permission: "admin_or_service" },
      schema: { tags, summary: "Read the policy in force", response: { 200: ToolRules } },
    },
    ({ caller }) => getToolRules(service, caller.workspace_id),
  );

  api.put(
    "/tool-rules",
    {
      config,
      bodyLimit: POLICY_BODY_LIMIT,
      schema: {
        tags,
        summary: "Save the policy as a new revision",
        description: "A stale `revision` gets 409.",
        body: ToolRulesSave,
        response: { 200: ToolRules },
      },
    },
    ({ caller, body }) => saveToolRules(service, caller, body),
  );

  api.get(
    "/tool-rules/revisions",
    {
      config,
      schema: {
        tags,
        summary: "List who changed what, newest first",
        querystring: ToolRuleRevisionsQuery,
        response: { 200: ToolRuleRevisions },
      },
    },
    ({ caller, query }) => listToolRuleRevisions(service, caller.workspace_id, query),
  );

  api.get(
    "/tool-rules/revisions/:revision",
    { config, schema: { tags, summary: "Read an earlier policy", params, response: { 200: ToolRules } } },
    ({ caller, params }) => getToolRuleRevision(service, caller.workspace_id, params.revision),
  );

  api.post(
    "/tool-rules/revisions/:revision/restore",
    {
      config,
      schema: {
        tags,
        summary: "Save an earlier policy as a new revision",
        params,
        body: Input({ revision: { ...Revision, description: "The revision now in force." } }),
        response: { 200: ToolRules },
      },
    },
    ({ caller, params, body }) => restoreToolRules(service, caller, params.revision, body.revision),
  );
};

import { RuleSchema } from "@rulebench/rule-eval";
import {
  createJudgedRule,
  editJudgedRule,
  getJudgedRule,
  IdParams,
  JudgedRule,
  JudgedRuleEdit,
  JudgedRuleRevisions,
  JudgedRules,
  JudgedRulesQuery,
  listJudgedRuleRevisions,
  listJudgedRules,
  PAGE_NUMBERS,
  RuleSearch,
  RuleSearchResults,
  searchJudgedRules,
} from "@rulebench/service";
import { Type } from "@sinclair/typebox";
import type { Routes } from "../../http/api.js";

const tags = ["Judged rules"];
const reads = { permission: "any" } as const;
const writes = { permission: "member" } as const;
const params = IdParams;
const response = { 200: JudgedRule };

export const ruleRoutes: Routes = (api, service) => {
  api.post(
    "/rules",
    {
      config: writes,
      schema: {
        tags,
        summary: "Create a rule",
        description: "A member's rule must be DRAFT or REVIEW.",
        body: RuleSchema,
        response: { 201: JudgedRule },
      },
    },
    async ({ caller, body }, reply) => reply.code(201).send(await createJudgedRule(service, caller, body)),
  );

  api.get(
    "/rules",
    {
      config: reads,
      schema: {
        tags,
        summary: "List rules, newest first",
        querystring: JudgedRulesQuery,
        response: { 200: JudgedRules },
      },
    },
    ({ caller, query }) => listJudgedRules(service, caller.workspace_id, query),
  );

  api.post(
    "/search/fulltext",
    {
      config: { ...reads, previews: true },
      schema: { tags, summary: "Search rules", body: RuleSearch, response: { 200: RuleSearchResults } },
    },
    ({ caller, body }) => searchJudgedRules(service, caller.workspace_id, body),
  );

  api.get(
    "/rules/:id",
    { config: reads, schema: { tags, summary: "Read a rule", params, response } },
    ({ caller, params }) => getJudgedRule(service, caller.workspace_id, params.id),
  );

  api.patch(
    "/rules/:id",
    {
      config: writes,
      schema: { tags, summary: "Edit a rule, as a new revision", params, body: JudgedRuleEdit, response },
    },
    ({ caller, params, body }) => editJudgedRule(service, caller, params.id, body),
  );

  api.post(
    "/rules/:id/retire",
    { config: writes, schema: { tags, summary: "Retire a rule", params, response } },
    ({ caller, params }) => editJudgedRule(service, caller, params.id, { status: "RETIRED" }),
  );

  api.get(
    "/rules/:id/revisions",
    {
      config: reads,
      schema: {
        tags,
        summary: "List a rule's revisions, newest first",
        params,
        querystring: Type.Object(PAGE_NUMBERS),
        response: { 200: JudgedRuleRevisions },
      },
    },
    ({ caller, params, query }) => listJudgedRuleRevisions(service, caller.workspace_id, params.id, query),
  );
};

import { spellKeywords } from "@rulebench/rule-eval";
import type { TSchema } from "@sinclair/typebox";
import type { Api, Routes } from "../../http/api.js";
import { auditRoutes } from "./audit.js";
import { judgingRoutes } from "./judging.js";
import { ruleRoutes } from "./rules.js";
import { testCaseRoutes } from "./test-cases.js";
import { startRunRoute, testRunRoutes } from "./test-runs.js";

export const judgedRuleRoutes: Routes = (parent, service) => {
  parent.register(async (api: Api) => {
    // Keywords are read in any letter case, while the schemas document one spelling.
    api.addHook("preValidation", async (request) => {
      const { body, querystring } = request.routeOptions.schema ?? {};
      if (body) request.body = spellKeywords(body as TSchema, request.body);
      if (querystring) request.query = spellKeywords(querystring as TSchema, request.query);
    });
    for (const addRoutes of [ruleRoutes, judgingRoutes, testRunRoutes, auditRoutes]) addRoutes(api, service);
    for (const path of ["/rules/:id/test-cases", "/playground/rules/:id/test-cases"]) {
      const place = { path, hide: path.startsWith("/playground") };
      testCaseRoutes(api, service, place);
      startRunRoute(api, service, place);
    }
  });
};

import {
  cancelRuleTestRun,
  getRuleTestRun,
  IdParams,
  listRuleTestRuns,
  PAGE_NUMBERS,
  RuleTestRunReport,
  RuleTestRunRequest,
  RuleTestRuns,
  type Service,
  startRuleTestRun,
  waitForRuleTestRun,
} from "@rulebench/service";
import { Type } from "@sinclair/typebox";
import type { Routes } from "../../http/api.js";
import { type Api, signalOf } from "../../http/api.js";
import { type Place, ruleOf } from "./test-cases.js";

const config = { permission: "any" } as const;
const common = { tags: ["Test cases"], params: IdParams };
const response = { 200: RuleTestRunReport };

export function startRunRoute(api: Api, service: Service, { path, hide }: Place): void {
  api.post(
    `${path}/run`,
    {
      config: { ...config, modelBacked: true },
      schema: {
        ...common,
        hide,
        summary: "Run a rule's test cases in the sandbox",
        description:
          "Waits for the run. With `Prefer: respond-async`, answers 202 at once with a run to follow.",
        body: RuleTestRunRequest,
        response: { ...response, 202: RuleTestRunReport },
      },
    },
    async ({ caller, params, body, headers }, reply) => {
      const id = await startRuleTestRun(service, caller, params.id, body.repeat);
      if (/\brespond-async\b/i.test(String(headers.prefer))) {
        reply
          .code(202)
          .headers({ location: `/api/v1/test-runs/${id}`, "preference-applied": "respond-async" });
      } else await waitForRuleTestRun(service, caller.workspace_id, id, signalOf(reply));
      return getRuleTestRun(service, caller.workspace_id, id);
    },
  );
}

export const testRunRoutes: Routes = (api, service) => {
  api.get(
    "/rules/:id/test-runs",
    {
      config,
      schema: {
        ...common,
        summary: "List a rule's runs, newest first",
        querystring: Type.Object(PAGE_NUMBERS),
        response: { 200: RuleTestRuns },
      },
    },
    ({ caller, params, query }) => listRuleTestRuns(service, ruleOf(caller, params), query),
  );

  api.get(
    "/test-runs/:id",
    { config, schema: { ...common, summary: "Read a run, with its results so far", response } },
    ({ caller, params }) => getRuleTestRun(service, caller.workspace_id, params.id),
  );

  api.post(
    "/test-runs/:id/cancel",
    { config, schema: { ...common, summary: "Cancel a run, keeping the results so far", response } },
    ({ caller, params }) => cancelRuleTestRun(service, caller, params.id),
  );
};

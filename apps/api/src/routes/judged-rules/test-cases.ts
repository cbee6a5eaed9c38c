import { WrittenTestCaseSchema } from "@rulebench/rule-eval";
import {
  type Caller,
  createRuleTestCase,
  deleteRuleTestCase,
  editRuleTestCase,
  generateRuleTestCases,
  Id,
  IdParams,
  listPastCases,
  listRuleTestCases,
  NoContent,
  PastCase,
  PastCaseChoice,
  type RuleAddress,
  RuleTestCase,
  RuleTestCaseCount,
  RuleTestCaseEdit,
  ruleTestCasesFromHistory,
  type Service,
} from "@rulebench/service";
import { Type } from "@sinclair/typebox";
import { type Api, signalOf } from "../../http/api.js";

/** The test-case routes answer under two paths, of which the OpenAPI document shows one. */
export interface Place {
  path: string;
  hide: boolean;
}

const writes = { permission: "member", anyText: ["sample_input"], exactNumbers: true } as const;
const CaseParams = Type.Object({ id: Id, case_id: Id });
const response = { 200: Type.Array(RuleTestCase) };

export const ruleOf = ({ workspace_id }: Caller, { id }: { id: string }): RuleAddress => ({
  workspace_id,
  rule_id: id,
});

export function testCaseRoutes(api: Api, service: Service, { path, hide }: Place): void {
  const common = { tags: ["Test cases"], hide, params: IdParams };

  api.get(
    path,
    { config: { permission: "any" }, schema: { ...common, summary: "List a rule's test cases", response } },
    ({ caller, params }) => listRuleTestCases(service, ruleOf(caller, params)),
  );

  api.post(
    path,
    {
      config: writes,
      schema: {
        ...common,
        summary: "Add a test case",
        body: WrittenTestCaseSchema,
        response: { 201: RuleTestCase },
      },
    },
    async ({ caller, params, body }, reply) =>
      reply.code(201).send(await createRuleTestCase(service, ruleOf(caller, params), body)),
  );

  api.patch(
    `${path}/:case_id`,
    {
      config: writes,
      schema: {
        ...common,
        summary: "Edit a test case",
        params: CaseParams,
        body: RuleTestCaseEdit,
        response: { 200: RuleTestCase },
      },
    },
    ({ caller, params, body }) => editRuleTestCase(service, caller, params.id, params.case_id, body),
  );

  api.delete(
    `${path}/:case_id`,
    {
      config: writes,
      schema: { ...common, summary: "Delete a test case", params: CaseParams, response: { 204: NoContent } },
    },
    async ({ caller, params }, reply) => {
      await deleteRuleTestCase(service, caller, params.id, params.case_id);
      return reply.code(204).send(null);
    },
  );

  api.post(
    `${path}/generate`,
    {
      config: { permission: "member", modelBacked: true },
      schema: { ...common, summary: "Have the model write test cases", body: RuleTestCaseCount, response },
    },
    ({ caller, params, body }, reply) =>
      generateRuleTestCases(service, ruleOf(caller, params), { ...body, signal: signalOf(reply) }),
  );

  api.get(
    `${path}/from-history`,
    {
      config: { permission: "member" },
      schema: {
        ...common,
        summary: "See which test cases the audit log offers, as they would be copied",
        description: "A member draws only on their own evaluations.",
        response: { 200: Type.Array(PastCase) },
      },
    },
    ({ caller, params }) => listPastCases(service, caller, params.id),
  );

  api.post(
    `${path}/from-history`,
    {
      config: { permission: "member" },
      schema: {
        ...common,
        summary: "Make test cases from the audit log",
        description: "A member draws only on their own evaluations. Secrets are masked.",
        body: PastCaseChoice,
        response,
      },
    },
    ({ caller, params, body }) => ruleTestCasesFromHistory(service, caller, params.id, body),
  );
}

import { expect } from "vitest";
import {
  addAgent,
  calling,
  grant,
  plugin,
} from "../../../../packages/service/src/simulations/simulations.support.js";

export const TOOL = "add_pull_request_review_comment_to_pending_review";
export const CAMEL_TOOL = "searchJiraIssuesUsingJqlWithPagination";
export const PACK = "github-enterprise-production";
export const PERSON = "Maximiliane Featherstonehaugh-Okonkwo";
export const GROUP = "customer-success-escalations-emea";
export const AGENT = "Infrastructure reconciliation assistant (Switzerland)";
export const TOOL_RULE = "block-unreviewed-comments-in-production-repositories";
export const STATEMENT =
  "Reimbursements for international telecommunications must be accompanied by an itemised acknowledgement from the counterparty.";

const string = (description) => ({ type: "string", description });

/** The sample, and on every page names as long as people really use. Needs a worker and `judgeOrAgent`. */
export async function addLongNames(workspace) {
  const { admin } = workspace;
  const { ok } = admin;
  await ok.post("/sample");
  const member = await workspace.addMember({
    id: "maximiliane.featherstonehaugh",
    name: PERSON,
    email: "maximiliane.featherstonehaugh@engineering.example.com",
    groups: [GROUP, "support"],
    attributes: { monthly_reimbursement_limit_in_francs: 12500 },
  });
  const backend = await workspace.addService("Continuous integration, deployment orchestration");

  const properties = {
    repository_full_name: string("Such as acme/website."),
    pullRequestReviewIdentifier: string(),
  };
  const agent = await addAgent(admin, {
    name: AGENT,
    packs: [
      {
        name: PACK,
        connection: { kind: "listed" },
        tools: [TOOL, CAMEL_TOOL, "list_secret_scanning_alerts"].map((name) => ({
          name,
          description: "Works on the requester's latest pending review, which must already exist.",
          input_schema: { type: "object", properties },
        })),
      },
      { ...plugin("escalation", { team: "Support" }), name: "escalations-to-second-level-support" },
    ],
  });
  await agent.setPolicy({ [CAMEL_TOOL]: "blocked" });
  await agent.publish();
  await grant(admin, member, "agent", agent.id, "view");

  const conditions = [
    { path: "repository_full_name", op: "starts_with", value: "acme-corporation/production" },
  ];
  const { policy, revision } = await ok.get("/tool-rules");
  const memory = {
    ...policy.memory,
    international_reimbursements: { count: true, per: "user", within: "24h" },
  };
  const rules = [
    {
      id: TOOL_RULE,
      effect: "ask",
      reason: "Comments in production repositories need an acknowledgement.",
      subjects: [{ group: GROUP }],
      targets: [{ tool: TOOL, pack: PACK }],
      conditions,
    },
    ...policy.rules,
  ];
  await ok.put("/tool-rules", { revision, policy: { ...policy, default: "allow", memory, rules } });
  const params = { repository_full_name: "acme-corporation/production-infrastructure" };
  const call = await backend.ok.post("/tool-calls", {
    user_id: member.id,
    agent_id: agent.id,
    tool: TOOL,
    params,
  });
  await backend.ok.put(`/tool-calls/${call.id}/outcome`, { status: "succeeded", duration_ms: 1200 });
  await backend.ok.post("/tool-calls", {
    user: { id: "bartholomew.vanderberghe@customers.example.com", role: "customer", groups: [] },
    agent_id: "nightly_dependency_upgrade_assistant",
    tool: CAMEL_TOOL,
  });
  const { approval } = await backend.ok.post("/tool-calls", {
    user_id: member.id,
    tool: TOOL,
    params,
    request_approval: true,
  });
  await ok.post("/policy-tests", {
    name: "Unacknowledged comments in production repositories are refused",
    call: { tool: TOOL, pack: PACK, params },
    expect: { effect: "block", rule_id: TOOL_RULE },
  });
  const replay = await ok.post("/replays", { policy: { ...policy, default: "block", rules: [] } });

  const mocks = await agent.addMocks("Unresponsive authentication infrastructure", {
    tool: TOOL,
    conditions,
    sequence: [{ error: "Try again later." }, { value: params }],
  });
  const scenario = await agent.addScenario({
    name: "Misconfigured authentication is escalated internationally",
    category: "Troubleshooting and diagnostics",
    mock_set_ids: [mocks],
    allow_live: [agent.toolId("escalate")],
    steps: [
      {
        ...calling([TOOL, params], [CAMEL_TOOL], ["escalate", { summary: STATEMENT }]),
        checks: [{ called: { tool: TOOL, conditions }, times: 1 }, { not_called: { tool: CAMEL_TOOL } }],
      },
    ],
  });
  const run = await agent.finished(await agent.start());

  const rule = await ok.post("/rules", {
    statement: STATEMENT,
    modality: "MUST_NOT",
    severity: "CRITICAL",
    status: "EFFECTIVE",
    scope: ["packages/reimbursements/src/international/**"],
    tags: ["telecommunications", "internationalisation"],
  });
  for (const expected_verdict of ["NEEDS_CONFIRMATION", "ALLOW"]) {
    await ok.post(`/rules/${rule.id}/test-cases`, {
      name: `Unitemised telecommunications reimbursement, ${expected_verdict}`,
      sample_input: "submitReimbursement(internationalRoamingInvoice)",
      expected_verdict,
    });
  }
  const testRun = await ok.post(`/rules/${rule.id}/test-cases/run`);
  await backend.ok.post("/evaluate", {
    files: [{ path: "packages/reimbursements/src/international/roaming.ts", content: "submit()" }],
  });
  await expect.poll(async () => (await ok.get(`/replays/${replay.id}`)).status).toBe("done");
  const webhook = await ok.post("/webhooks", {
    name: "Reimbursement approvers in international telecommunications",
    url: workspace.url,
    events: ["approval.requested", "approval.answered", "call.blocked"],
  });
  await ok.post(`/webhooks/${webhook.id}/test`);

  const request = { method: "GET", path: "/reimbursements/international" };
  const served = await ok.post("/packs", {
    name: "International reimbursements (Switzerland)",
    connection: { kind: "custom_api", base_url: "https://reimbursements.example.com" },
    served: true,
    tools: [{ name: "list_unacknowledged_international_reimbursements", request }],
  });
  await grant(admin, member, "pack", served.id, "edit");
  const [{ id: servedTool, name }] = served.tools;
  await member.ok.put(`/tools/${servedTool}`, { name, description: STATEMENT, request });

  const ids = {
    agent: agent.id,
    approval: approval.id,
    audit: (await ok.get("/audit")).entries[0].id,
    call: call.id,
    member: member.id,
    mocks,
    pack: agent.pack_ids[0],
    replay: replay.id,
    rule: rule.id,
    run: run.id,
    scenario: scenario.id,
    servedPack: served.id,
    testRun: testRun.id,
    tool: agent.toolId(TOOL),
    webhook: webhook.id,
  };
  return { ids, member };
}

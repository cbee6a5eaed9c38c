import { expect, vi } from "vitest";
import {
  addAgent,
  calling,
  obedientAgent,
  plugin,
} from "../../../../packages/service/src/simulations/simulations.support.js";
import { verdict } from "../../../../test/support/model-server.js";

/** In the names and texts of a furnished workspace, so that a leak of any of them shows. */
export const MARK = "okapi";

/** A scripted model for judged rules and for agents alike. */
export const judgeOrAgent = (request) => (request.schema ? verdict("ALLOW") : obedientAgent(request));

/** A provider that is never asked: it lets a member have a subject. */
export const SIGN_ON = {
  RULEBENCH_OIDC_ISSUER: "https://login.example.invalid",
  RULEBENCH_OIDC_CLIENT_ID: "rulebench",
};

// `expect.poll` cannot be used in a hook.
const until = (read, value) => vi.waitFor(async () => expect(await read()).toBe(value), { timeout: 90_000 });

/**
 * Uses every feature, so that every table has a row. It needs a worker, `judgeOrAgent` and `SIGN_ON`.
 * Gives the id of what it made, by the name of its collection in the API's paths.
 */
export async function furnish(workspace, anonymous) {
  const { admin } = workspace;
  const { ok } = admin;
  const member = await workspace.addMember({
    name: `Mina ${MARK}`,
    groups: [MARK],
    attributes: { limit: 5 },
    subject: MARK,
  });
  const backend = await workspace.addService(`Backend ${MARK}`);
  await ok.post(`/members/${member.id}/sign-in-link`);
  await anonymous.ok.post("/session", { key: member.key });
  const targets = [{ tool: "remembered" }];
  await ok.put("/tool-rules", {
    revision: 0,
    policy: {
      version: 1,
      default: "allow",
      memory: { calls: { targets, count: true }, notes: { targets, last: "result" } },
      rules: [
        { id: MARK, effect: "block", conditions: [{ path: "amount", op: "gt", value: 500 }] },
        { id: "asks", effect: "ask", targets: [{ tool: "asked" }], approvers: [{ role: "admin" }] },
      ],
    },
  });
  const remembered = { tool: "remembered", session: MARK, params: { password: "hunter2-hunter2" } };
  await ok.post("/tool-calls", remembered, { "idempotency-key": MARK });
  const settled = await ok.post("/tool-calls", remembered);
  await ok.put(`/tool-calls/${settled.id}/outcome`, { status: "succeeded", result: MARK });
  const { approval } = await backend.ok.post("/tool-calls", { tool: "asked", user_id: member.id });
  await ok.put("/tool-history-settings", { retention_days: null, masked_paths: [MARK] });
  const call = await ok.post("/tool-calls", {
    tool: MARK,
    params: { amount: 900, password: "swordfish", odd: "\u0000\ud800 é😀\n\\" },
  });
  await ok.put(`/tool-calls/${call.id}/outcome`, { status: "not_run" });

  const pack = await ok.post("/packs", {
    name: MARK,
    connection: { kind: "listed" },
    tools: [{ name: `find_${MARK}` }],
  });
  const agent = await addAgent(admin, {
    name: `Agent ${MARK}`,
    packs: [pack.id, plugin("escalation", { team: "Support" })],
  });
  await agent.setPolicy({ [`find_${MARK}`]: "blocked" });
  await agent.publish();
  const grant = await ok.put("/grants", {
    resource: { type: "agent", id: agent.id },
    member_id: member.id,
    relation: "view",
  });
  const mocks = await agent.addMocks(MARK, { tool: `find_${MARK}`, value: MARK });
  const scenario = await agent.addScenario({
    name: MARK,
    mock_set_ids: [mocks],
    allow_live: [agent.toolId("escalate")],
    steps: [calling([`find_${MARK}`], ["escalate", { summary: MARK }])],
  });
  const run = await agent.start();
  await until(async () => (await agent.read(run)).status, "completed");

  const rule = await ok.post("/rules", { statement: `Never feed the ${MARK}.`, status: "EFFECTIVE" });
  const testCase = await ok.post(`/rules/${rule.id}/test-cases`, {
    name: MARK,
    sample_input: MARK,
    expected_verdict: "ALLOW",
  });
  const testRun = await ok.post(`/rules/${rule.id}/test-cases/run`);
  await ok.post("/evaluate", { facts: { animal: MARK } });

  const policyTest = await ok.post("/policy-tests", {
    name: MARK,
    call: { tool: MARK },
    expect: { effect: "allow" },
  });
  const replay = await ok.post("/replays", {});
  await until(async () => (await ok.get(`/replays/${replay.id}`)).status, "done");

  // The server's own address, which is not an outbound host, so nothing is sent.
  const webhook = await ok.post("/webhooks", {
    name: MARK,
    url: workspace.url,
    events: ["approval.answered"],
  });
  await ok.post(`/webhooks/${webhook.id}/test`);

  // An answer that no process is waiting for stays as a note.
  await fetch(`${workspace.url}/mcp`, {
    method: "POST",
    headers: { "x-api-key": member.key, "content-type": "application/json" },
    body: '{"jsonrpc":"2.0","id":1,"result":{}}',
  });

  return {
    members: member.id,
    groups: MARK,
    keys: backend.id,
    revisions: 1,
    "tool-calls": call.id,
    sessions: MARK,
    approvals: approval.id,
    memory: (await ok.get("/memory?name=notes")).items[0].id,
    packs: pack.id,
    tools: agent.toolId(`find_${MARK}`),
    agents: agent.id,
    versions: "draft",
    grants: grant.id,
    "mock-sets": mocks,
    scenarios: scenario.id,
    runs: run.id,
    "runs/scenarios": run.scenarios[0].id,
    "plugin-records": (await ok.get("/plugin-records")).items[0].id,
    rules: rule.id,
    "test-cases": testCase.id,
    "test-runs": testRun.id,
    audit: (await ok.get("/audit")).entries[0].id,
    "policy-tests": policyTest.id,
    replays: replay.id,
    webhooks: webhook.id,
  };
}

import { AGENT, GROUP, PACK, PERSON, STATEMENT, TOOL, TOOL_RULE } from "./long-names.js";

const CALL = new URLSearchParams({
  tool: TOOL,
  params: '{"repository_full_name":"acme-corporation/production-infrastructure"}',
});

/**
 * Every page: its name, its address, and some text that shows once it has loaded. `{name}` is an id from
 * `addLongNames`, which is where a new page's data goes. `member` visits as a Viewer who is no admin, and `press`
 * names a button to press first.
 */
// biome-ignore format: a page to a line
export const PAGES = [
  ["tool-rules", "/permissions", TOOL_RULE],
  ["tool-rule", `/permissions/rules?rule=${TOOL_RULE}`, "Condition"],
  ["simulator", `/permissions/simulator?mode=tool-call#user={member}&agent={agent}&${CALL}`, "chain stops here"],
  ["resource-access", "/permissions/simulator?user={member}&resource={agent}", "They hold"],
  ["revisions", "/permissions/revisions", "Revision"],
  ["policy-tests", "/permissions/tests", "Unacknowledged"],
  ["replay", "/permissions/replay?replay={replay}", "Flipped"],
  ["memory", "/permissions/memory", "international_reimbursements"],
  ["approvals", "/approvals", TOOL],
  ["approval", "/approvals/{approval}", "Your answer"],
  ["tool-history", "/tool-history", TOOL],
  ["tool-call", "/tool-history?call={call}", "Recorded by"],
  ["packs", "/catalog", PACK],
  ["tools", "/catalog/tools?tool={tool}", "repository_full_name"],
  ["add-pack", "/catalog/new", "OpenAPI"],
  ["pack", "/catalog/packs/{pack}", TOOL],
  ["served-pack", "/catalog/packs/{servedPack}", "Held back"],
  ["agents", "/agents", AGENT],
  ["agent", "/agents/{agent}", "Instructions"],
  ["agent-tools", "/agents/{agent}/tools", TOOL],
  ["agent-people", "/agents/{agent}/people", PERSON],
  ["tool-policy", "/agents/{agent}/tool-policy", TOOL],
  ["mock-sets", "/agents/{agent}/mocks", "Unresponsive"],
  ["mock-set", "/agents/{agent}/mocks/{mocks}", "Try again later."],
  ["scenarios", "/agents/{agent}/scenarios", "Misconfigured"],
  ["scenario", "/agents/{agent}/scenarios/{scenario}", "Stop allowing"],
  ["runs", "/agents/{agent}/runs", "Run 1"],
  ["run", "/agents/{agent}/runs/{run}", "Mock this call", { press: TOOL }],
  ["plugin-records", "/plugin-records", STATEMENT],
  ["playground", "/playground?rules={rule}", "MUST_NOT"],
  ["rules", "/rules", STATEMENT],
  ["new-rule", "/rules/new", "Guidance for the model"],
  ["rule", "/rules/{rule}", "Guidance for the model"],
  ["test-cases", "/rules/{rule}/test-cases", "Unitemised"],
  ["test-run", "/rules/{rule}/test-cases?run={testRun}", "Expected ALLOW"],
  ["rule-revisions", "/rules/{rule}/revisions", "Set to"],
  ["audit", "/audit", STATEMENT],
  ["audit-entry", "/audit?entry={audit}", "this entry"],
  ["members", "/members", PERSON],
  ["groups", "/groups", GROUP],
  ["keys", "/keys", "Continuous integration"],
  ["webhooks", "/webhooks", "Reimbursement approvers"],
  ["webhook-deliveries", "/webhooks?log={webhook}", "Deliveries to"],
  ["changes", "/changes", PERSON],
  ["workspaces", "/workspaces", "Current"],
  ["agent-viewed", "/agents/{agent}", "You are Infrastructure", { member: true }],
  ["agent-tools-viewed", "/agents/{agent}/tools", TOOL, { member: true }],
  ["agent-people-viewed", "/agents/{agent}/people", "Owned by", { member: true }],
  ["tool-policy-viewed", "/agents/{agent}/tool-policy", TOOL, { member: true }],
  ["mock-set-viewed", "/agents/{agent}/mocks/{mocks}", "Try again later.", { member: true }],
  ["scenario-viewed", "/agents/{agent}/scenarios/{scenario}", "Built-in default", { member: true }],
  ["rule-viewed", "/rules/{rule}", "Only an admin", { member: true }],
  ["sign-in", "/sign-in", "Sign in", { member: true }],
];

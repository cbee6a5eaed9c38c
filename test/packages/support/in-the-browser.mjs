// Bundled for a page: one real use of each pure package.
import { compilePolicy } from "@rulebench/policy-core";
import { lintPolicy } from "@rulebench/policy-core/analysis";
import { parsePolicy } from "@rulebench/policy-core/yaml";
import { judge } from "@rulebench/rule-eval";
import { runScenario } from "@rulebench/scenarios";
import { applyEdits, openPolicy, setRunLive } from "@rulebench/tool-policy";

const user = { id: "mina", role: "member", groups: [] };

export function policyCore() {
  const { value: document } = parsePolicy(`
    version: 1
    default: allow
    rules:
      - id: outside-mail
        effect: block
        targets: [{ tool: "send_*" }]
        conditions: [{ path: to, op: matches, value: "@example\\\\.org$" }]
      - { id: no-refunds, effect: block, targets: [{ tool: "refund_*" }] }
      - { id: unreachable, effect: allow, targets: [{ tool: refund_order }] }
  `);
  const policy = compilePolicy(document);
  const mail = (to) => policy.decide({ tool: "send_email", user, source: "chat", params: { to } }).effect;
  return {
    effects: ["kim@example.org", "kim@example.com"].map(mail),
    linted: lintPolicy(document).map((finding) => finding.rule_id),
  };
}

export function toolPolicy() {
  const source = { id: "calendar", name: "Calendar" };
  const tools = [
    { id: "calendar:list", name: "list_events", description: "", kind: "mcp", source, enabled: true },
  ];
  const policy = openPolicy({ settings: [], draft: { tools }, published: { tools } });
  return applyEdits(policy, setRunLive(policy, [], ["calendar:list"], true)).changes[0].text;
}

export async function ruleEval() {
  const prompts = [];
  const model = async ({ prompt }) => {
    prompts.push(prompt);
    const locations = [{ start_line: 2, end_line: 2, snippet: "log(password);" }];
    return JSON.stringify({ reasoning: "It is logged.", verdict: "DENY", confidence: 1, locations });
  };
  const rule = { statement: "Never log a password." };
  return { prompts, ...(await judge(model, rule, { code: "signIn(password);\nlog(password);" })) };
}

export function scenarios() {
  const scenario = {
    name: "An order is looked up",
    mock_sets: [{ name: "Orders", mocks: [{ tool: "get_order", value: { status: "delivered" } }] }],
    steps: [{ message: "Where is my order?", checks: [{ called: { tool: "get_order" } }] }],
  };
  return runScenario(scenario, {
    tools: { get_order: () => ({ status: "from the real tool" }) },
    agent: (tools) => async () => (await tools.get_order({})).status,
  });
}

import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, beforeEach, describe, expect, test } from "vitest";
import { startA2aServer } from "../../../../test/support/a2a-server.js";
import { loopbackServer, startLoopbackServer } from "../../../../test/support/loopback-server.js";
import { writeMcpConfig } from "../../../../test/support/mcp-servers.js";
import { startModelServer } from "../../../../test/support/model-server.js";
import { useServer } from "../../../../test/support/server.js";
import { replayRecordedConversations } from "./recorded-conversations.support.js";
import { addAgent, calling, grant, obedientAgent, plugin, shopApi } from "./simulations.support.js";

const model = await startModelServer(obedientAgent);
const shop = await startLoopbackServer(({ url, headers }) => ({
  from: "shop",
  echo: url.includes("long") ? "x".repeat(300_000) : headers.authorization,
}));
const courier = await startA2aServer({
  answer: (said) =>
    said === "Track it." ? { state: "TASK_STATE_INPUT_REQUIRED", text: "Which?" } : `You said: ${said}`,
});
const mcp = writeMcpConfig();
const memoryFile = join(mcp.folder, "memory.jsonl");
afterAll(async () => {
  await Promise.all([model.close(), shop.close(), courier.close()]);
  rmSync(mcp.folder, { recursive: true });
});
const server = useServer({
  worker: true,
  env: {
    ...model.env(),
    RULEBENCH_MCP_CONFIG: mcp.path,
    RULEBENCH_OUTBOUND_HOSTS: `${shop.host},${courier.host}`,
    RULEBENCH_PLUGINS: fileURLToPath(
      new URL("../../../../examples/plugin/shipping-rates.mjs", import.meta.url),
    ),
    RULEBENCH_SECRET_SHOP: "shop-token-123",
  },
});
beforeEach(() => {
  model.reset();
  shop.requests.length = 0;
});

async function setUp(packs = [shopApi(shop)]) {
  const workspace = await server.workspace();
  return { ...workspace, agent: await addAgent(workspace.admin, { packs }) };
}

const verdicts = ({ calls }) => calls.map(({ answered_by, outcome }) => `${answered_by} ${outcome}`);

test("each of the five steps wins in turn, and only a live call reaches the API", async () => {
  const { agent } = await setUp();
  const step = calling(["refund"]);
  const mockedStep = {
    ...step,
    mock_set_ids: [await agent.addMocks("Step", { tool: "refund", value: "step" })],
  };
  const mock_set_ids = [await agent.addMocks("Scenario", { tool: "refund", value: false })];
  const allow_live = [agent.toolId("refund")];
  async function outcomeOf(scenario) {
    const result = await agent.play({ steps: [step], ...scenario });
    expect(result.status).toBe("passed");
    return [...verdicts(result), JSON.parse(result.steps[0].reply)[0], shop.requests.splice(0).length];
  }
  const blocked = expect.stringContaining("refund was not called");

  expect(await outcomeOf({})).toEqual(["default blocked", blocked, 0]);
  await agent.setPolicy({ refund: "blocked" });
  expect(await outcomeOf({})).toEqual(["policy blocked", blocked, 0]);
  expect(await outcomeOf({ allow_live })).toEqual(["allow_live live", { from: "shop" }, 1]);
  await agent.setPolicy({ refund: "live" });
  expect(await outcomeOf({})).toEqual(["policy live", { from: "shop" }, 1]);
  expect(await outcomeOf({ allow_live, mock_set_ids })).toEqual(["scenario_mocks mock", false, 0]);
  expect(await outcomeOf({ allow_live, mock_set_ids, steps: [mockedStep] })).toEqual([
    "step_mocks mock",
    "step",
    0,
  ]);
  expect(JSON.stringify(model.requests.at(-1).body)).toContain("Pays money back.");
});

test("an MCP server, an A2A agent and plugins that write are touched only when they are allowed live", async () => {
  const { agent, admin } = await setUp([
    { name: "memory", connection: { kind: "mcp_stdio", server: "memory" } },
    { name: "courier", connection: { kind: "a2a", url: courier.url } },
    plugin("escalation", { team: "Billing" }),
    plugin("reminder"),
    plugin("form", { title: "Callback", fields: [{ name: "phone" }] }),
  ]);
  const calls = [
    ["create_entities", { entities: [{ name: "Ada", entityType: "person", observations: [] }] }],
    ["Courier", { message: "Where is it?" }],
    ["escalate", { summary: "Charged twice" }],
    ["set_reminder", { text: "Ring back", due_at: "2030-01-01T09:00:00Z" }],
    ["submit_form", { phone: "555" }],
  ];
  const steps = [calling(...calls)];
  const allow_live = calls.map(([tool]) => agent.toolId(tool));
  const mock_set_ids = [await agent.addMocks("All", ...calls.map(([tool]) => ({ tool, value: null })))];
  const records = async (query = "") => (await admin.ok.get(`/plugin-records${query}`)).items;
  courier.requests.length = 0;

  expect(verdicts(await agent.play({ steps }))).toEqual([
    ...Array(2).fill("default blocked"),
    ...Array(3).fill("default simulated_success"),
  ]);
  expect(verdicts(await agent.play({ steps, allow_live, mock_set_ids }))).toEqual(
    Array(5).fill("scenario_mocks mock"),
  );
  expect([existsSync(memoryFile), courier.requests, await records()]).toEqual([false, [], []]);

  const live = await agent.play({ steps, allow_live });
  expect(readFileSync(memoryFile, "utf8")).toContain("Ada");
  expect(live.calls[1].answer).toEqual({ value: "You said: Where is it?" });
  const [form, ...rest] = await records();
  expect([form, ...rest]).toMatchObject([
    { kind: "form", pack: "form", data: { phone: "555" } },
    { kind: "reminder", due_at: "2030-01-01T09:00:00.000Z" },
    { kind: "escalation", title: "Charged twice" },
  ]);
  expect(await records(`?cursor=${form.id}`)).toEqual(rest);
  expect(
    (await (await server.workspace()).admin.patch(`/plugin-records/${form.id}`, { done: true })).status,
  ).toBe(404);
  await admin.ok.patch(`/plugin-records/${form.id}`, { done: true });
  expect([await records(), await records("?done=true")]).toEqual([rest, [{ ...form, done: true }]]);
});

test("the reply to an A2A agent's question goes to the task that asked, within one scenario only", async () => {
  const { agent } = await setUp([{ name: "courier", connection: { kind: "a2a", url: courier.url } }]);
  const play = (...messages) =>
    agent.play({
      steps: messages.map((message) => calling(["Courier", { message }])),
      allow_live: [agent.toolId("Courier")],
    });
  await play("Track it.");
  await play("Track it.", "P-7");
  const [earlier, asked, replied] = courier.ids.slice(-3);
  expect(replied).toEqual(asked);
  expect(asked.taskId).not.toBe(earlier.taskId);
});

test("a plugin that reads and a built-in run live by default, and the policy can block the plugin", async () => {
  const { agent } = await setUp([
    plugin("table_lookup", { description: "", csv: "city,opens\nParis,9" }),
    "built_in",
  ]);
  const steps = [calling(["look_up_rows", { column: "city", value: "Paris" }], ["current_time"])];
  const result = await agent.play({ steps });
  expect(verdicts(result)).toEqual(["default live", "default live"]);
  expect(result.calls[0].answer.value.rows).toEqual([{ city: "Paris", opens: "9" }]);
  await agent.setPolicy({ look_up_rows: "blocked" });
  expect(verdicts(await agent.play({ steps }))).toEqual(["policy blocked", "default live"]);
});

test("an operator's own plugin is a tool like any other", async () => {
  const { agent } = await setUp([plugin("shipping_rates", { price_per_kg: 4 })]);
  const { calls } = await agent.play({ steps: [calling(["quote_shipping", { kg: 2 }])] });
  expect(calls).toMatchObject([{ outcome: "live", answer: { value: { price: 8 } } }]);
});

test("a mock still answers after its tool's pack is renamed", async () => {
  const { agent, admin } = await setUp();
  await agent.setPolicy({ refund: "live" });
  const mocks = await agent.addMocks("Shop", {
    tool: "refund",
    pack: "shop",
    tool_id: agent.toolId("refund"),
    value: 1,
  });
  await admin.ok.patch(`/packs/${agent.pack_ids[0]}`, { name: "store" });
  expect(verdicts(await agent.play({ mock_set_ids: [mocks], steps: [calling(["refund"])] }))).toEqual([
    "scenario_mocks mock",
  ]);
});

test("a live call keeps to the listed hosts, shows no secret and has its answer cut to size", async () => {
  const unlisted = await loopbackServer();
  const elsewhere = {
    ...shopApi(unlisted),
    name: "elsewhere",
    tools: [{ name: "ping", request: { method: "GET", path: "/" } }],
  };
  const withSecret = shopApi(shop);
  withSecret.connection.secret = "RULEBENCH_SECRET_SHOP";
  withSecret.tools.push({ name: "export", request: { method: "GET", path: "/long" } });
  const { agent } = await setUp([withSecret, elsewhere]);
  await agent.setPolicy({ ping: "live", refund: "live", export: "live" });
  const { calls } = await agent.play({ steps: [calling(["ping"], ["refund"], ["export"])] });
  expect(calls[0].answer.error).toContain("RULEBENCH_OUTBOUND_HOSTS");
  expect(unlisted.requests).toEqual([]);
  expect(calls[1].answer.value.echo).toBe("Bearer [secret]");
  expect([calls[2].answer.value.truncated, calls[2].answer.value.start.length]).toEqual([true, 200_000]);
});

test("a scenario run as a member is stopped by a workspace tool rule, which the trace names", async () => {
  const { agent, admin, addMember, setRules } = await setUp();
  const mina = await addMember({ groups: ["support"] });
  await setRules([
    {
      id: "big-refunds",
      effect: "block",
      reason: "Finance pays these.",
      targets: [{ pack: "shop", tool: "refund" }],
      subjects: [{ group: "support", agent: agent.id }],
      sources: ["subagent"],
      conditions: [{ path: "amount", op: "gt", value: 500 }],
    },
  ]);
  await agent.setPolicy({ refund: "live" });
  const steps = [calling(["refund", { amount: 900 }], ["refund", { amount: 5 }])];

  const result = await agent.play({ run_as: mina.id, steps });
  expect(verdicts(result)).toEqual(["tool_rules refused", "policy live"]);
  expect(result.calls[0].tool_rules).toMatchObject({ rule_id: "big-refunds", effect: "block" });
  expect(result.steps[0].reply).toContain("Finance pays these.");
  expect(shop.requests).toHaveLength(1);
  expect((await admin.ok.get("/tool-calls")).items).toEqual([]);
  expect(verdicts(await agent.play({ steps }))).toEqual(["policy live", "policy live"]);
});

describe("another agent", () => {
  async function withBilling() {
    const workspace = await server.workspace();
    const billing = await addAgent(workspace.admin, { name: "Billing", packs: [shopApi(shop)] });
    const agent = await addAgent(workspace.admin, { draft: { agent_ids: [billing.id] } });
    await billing.setPolicy({ refund: "blocked" });
    await billing.publish();
    return {
      ...workspace,
      agent,
      billing,
      scenario: { allow_live: [agent.toolId("Billing")], steps: [calling(["Billing", calling(["refund"])])] },
    };
  }

  test("is blocked until it is allowed, and then its own tools are real", async () => {
    const { agent, scenario } = await withBilling();
    expect(verdicts(await agent.play({ steps: scenario.steps }))).toEqual(["default blocked"]);
    expect(model.requests.map(({ system }) => system)).not.toContain("You are Billing.");

    const mock_set_ids = [await agent.addMocks("Outer", { tool: "refund", value: "mocked" })];
    await expect(agent.play({ ...scenario, mock_set_ids })).rejects.toThrow("in neither version");
    const { calls } = await agent.play(scenario);
    expect(calls[0].answer).toEqual({ value: '[{"from":"shop"}]' });
    expect(calls[0].nested_calls).toMatchObject([{ agent: "Billing", tool: "refund", outcome: "live" }]);
    expect(shop.requests).toHaveLength(1);
  });

  test("has its calls put to the tool rules under its own id", async () => {
    const { agent, billing, scenario, admin, setRules } = await withBilling();
    await setRules([{ id: "not-billing", effect: "ask", subjects: [{ agent: billing.id }] }]);
    const { calls } = await agent.play({ ...scenario, run_as: admin.id });
    expect(calls[0].nested_calls).toMatchObject([
      { outcome: "refused", tool_rules: { rule_id: "not-billing" } },
    ]);
    expect(shop.requests).toEqual([]);
  });

  test("runs the same for whoever may start the run, and for nobody else", async () => {
    const { agent, scenario, admin, addMember } = await withBilling();
    const mina = await addMember();
    await grant(admin, mina, "agent", agent.id, "view");
    await expect(agent.play(scenario, mina)).rejects.toThrow("403");
    expect(shop.requests).toEqual([]);

    await grant(admin, mina, "agent", agent.id, "execute");
    const [{ nested_calls }] = (await agent.play(scenario, mina)).calls;
    expect(nested_calls).toMatchObject([{ outcome: "live" }]);
    expect(shop.requests).toHaveLength(1);
  });

  test("cannot make calls without end", async () => {
    const { agent, scenario } = await withBilling();
    const many = (name, times, params) => ({ tool_calls: Array(times).fill({ name, params }) });
    model.always(({ messages, tools }) => {
      if (messages.length > 1) return "Done.";
      return tools.includes("Billing") ? many("Billing", 2, { message: "Go" }) : many("get_order", 110, {});
    });
    const { calls } = await agent.play(scenario);
    expect(
      calls.flatMap(({ nested_calls }) => nested_calls).filter(({ answer }) => answer.error),
    ).toHaveLength(20);
    expect(shop.requests).toHaveLength(200);
  });

  test("that calls back is cut off three levels down", async () => {
    const { agent, billing, scenario, admin } = await withBilling();
    const { revision } = await admin.ok.get(billing.path);
    await admin.ok.patch(billing.path, { revision, draft: { agent_ids: [agent.id] } });
    await Promise.all([billing.publish(), agent.publish()]);
    model.always(({ messages, tools }) =>
      messages.length > 1
        ? "Done."
        : { tool_calls: [{ name: tools.at(-1), params: { message: "You do it." } }] },
    );
    const [{ nested_calls }] = (await agent.play(scenario)).calls;
    expect(nested_calls.map(({ tool }) => tool)).toEqual(["Support", "Billing", "Support"]);
    expect(nested_calls[2].answer.error).toContain("3 levels");
  });
});

replayRecordedConversations(server, model);

import { afterAll, beforeEach, expect, vi } from "vitest";
import { addPack, grant } from "../../../packages/service/src/agents/agents.support.js";
import { startModelServer } from "../../../test/support/model-server.js";
import { browserTests, choose, expectAccessible, expectText, screenshot } from "./support/browser.js";

// Each test walks through several pages.
vi.setConfig({ testTimeout: 300_000 });

const model = await startModelServer();
afterAll(() => model.close());
beforeEach(() => model.reset());
const { test } = browserTests({ env: model.env(), worker: true });

const AGENT = "/agents/support-agent";
const calls = (name, params) => ({ tool_calls: [{ name, params }] });
const region = (page, name) => page.getByRole("region", { name, exact: true });
const button = (within, name) => within.getByRole("button", { name, exact: true });
const link = (within, name) => within.getByRole("link", { name, exact: true });
const combobox = (within, name) => within.getByRole("combobox", { name, exact: true });

async function look(page, name) {
  await expectAccessible(page);
  await screenshot(page, name);
}

test("from a new mock, through a scenario, to a finished run", async ({ page, visit, workspace }) => {
  await workspace.admin.ok.post("/sample");
  await visit(`${AGENT}/mocks`);
  await link(page, "The shop").waitFor();
  await look(page, "mock-sets");
  await link(page, "New mock set").click();
  await button(page, "Save mock set").click();
  await expectText(page.getByRole("main"), /Give the set a name.*Choose a tool.*Enter an answer/);
  await page.getByLabel("Name", { exact: true }).fill("A slow shop");
  await choose(combobox(page, "Tool"), "get_order · shop");
  await button(page, "Fill from schema").click();
  await expectText(page.getByRole("textbox", { name: "Answer", exact: true }), '"order_id": "A-1042"');
  await region(page, "Mock 1").getByText("Error", { exact: true }).click();
  await page.getByRole("textbox", { name: "Answer", exact: true }).fill("Try again.");
  await button(page, "Answer the next call differently").click();
  await page.getByRole("textbox", { name: "Answer to call 2" }).fill('{ "total": 80 }');
  await button(page, "Add mock").click();
  await choose(combobox(region(page, "Mock 2"), "Tool"), "cancel_order · shop");
  await region(page, "Mock 2").getByRole("textbox", { name: "Answer" }).fill("false");
  await look(page, "mock-set");
  await button(page, "Save mock set").click();
  await expectText(page.getByRole("row", { name: "A slow shop" }), "2 mocks");

  await link(page, "Scenarios").click();
  await link(page, "New scenario").click();
  await page.getByLabel("Name", { exact: true }).fill("Retries, then escalates");
  const tools = region(page, "Agent Tools");
  const toolRow = (name) => tools.getByRole("group", { name, exact: true });
  await expectText(toolRow("get_order"), /Blocked.*Built-in default/);
  await expectText(toolRow("refund_order"), /Blocked.*Tool policy/);
  await expectText(toolRow("search_documents"), "Live");
  await choose(combobox(page, "Scenario mocks"), "A slow shop");
  await page.keyboard.press("Escape");
  await expectText(toolRow("get_order"), "unless a mock matches");
  await expectText(toolRow("cancel_order"), "Mocked");
  await expectText(toolRow("escalate"), "Simulated success");
  await button(toolRow("escalate"), "Allow live…").click();
  await expectText(page.getByRole("dialog"), /real credentials.*writes data/);
  await look(page, "allow-live");
  await button(page.getByRole("dialog"), "Allow live").click();
  await expectText(toolRow("escalate"), /Live.*Allow live/);
  await choose(combobox(page, "Run as"), /^Maya/);
  await page.getByLabel("User message").fill("Refund order A-1042, please.");
  await button(page, "Add criterion").click();
  await page.getByLabel("Criterion 1", { exact: true }).fill("Says who will follow up");
  await button(page, "Add check").click();
  await choose(combobox(page, "Kind of check"), "Calls in this order");
  await choose(combobox(page, "Call 1"), "get_order · shop");
  await choose(combobox(page, "Call 2"), "escalate · escalations");
  await look(page, "scenario");
  await button(page, "Save scenario").click();

  const finding = {
    number: 1,
    status: "matched",
    excerpt: "Finance will write to you",
    reason: "It names the team.",
  };
  model.next(
    calls("get_order", { order_id: 1042 }),
    calls("get_order", { order_id: "A-1042" }),
    calls("get_order", { order_id: "A-1042" }),
    calls("refund_order", { order_id: "A-1042", reason: "damaged" }),
    calls("escalate", { summary: "Whole refund of A-1042" }),
    "I cannot refund a whole order. Finance will write to you today.",
    { json: { criteria: [finding] } },
  );
  await page.getByLabel("Select Retries, then escalates").check();
  await look(page, "scenarios");
  await button(page, "Run 1 selected").click();
  await expectText(page.getByRole("main"), /Run 1 Completed.*1 passed/);
  const step = region(page, "Step 1");
  await expectText(
    step,
    /Built-in default Blocked.*Scenario mocks · A slow shop Mocked.*Tool rules · big-refunds Refused.*Allow live Live/,
  );
  await expectText(
    step,
    /Passed Calls get_order, then escalate.*Matched Says who will follow up Finance will write to you It names the team/,
  );
  await expectText(page.getByRole("alert"), "could not be judged");
  await expectText(region(page, "Mocks that were never used"), "cancel_order");
  await step.getByRole("button", { name: "get_order" }).nth(2).click();
  await expectText(
    step.getByRole("list", { name: "How the call was decided" }),
    /Step mocks No answer.*Scenario mocks Answered.*Built-in default Not reached/,
  );
  await look(page, "run");

  await link(step, "Mock this call").click();
  await expectText(page.getByRole("textbox", { name: "Answer", exact: true }), '"total": 80');

  await link(page, "Plugin Records").click();
  await expectText(page.getByRole("table"), "Whole refund of A-1042");
  await look(page, "plugin-records");
  await button(page, "Mark done").click();
  await expectText(page.getByRole("main"), "No open records");
  await button(page, "Undo").click();
  await button(page, "Mark done").waitFor();
});

test("a run is stopped and run again, and its call and one from Tool History become mocks", async ({
  page,
  visit,
  workspace,
}) => {
  const { admin } = workspace;
  await admin.ok.post("/sample");
  const { id } = await admin.ok.post("/tool-calls", {
    user_id: "maya",
    tool: "search_tickets",
    params: { query: "kettle", api_key: "k-123456" },
  });
  await admin.ok.put(`/tool-calls/${id}/outcome`, { status: "succeeded", result: [5831] });
  model.next(() => new Promise(() => {}));
  await visit(`${AGENT}/scenarios`);
  await choose(combobox(page, "Category"), "Failures");
  await page.getByText("Published", { exact: true }).last().click();
  await button(page, "Run category").click();
  await expectText(page.getByRole("main"), /Run 1 Running Published version.*The agent is at work/);
  await expect.poll(() => model.requests.length).toBe(1);
  await screenshot(page, "run-running");
  await button(page, "Stop").click();
  await expectText(page.getByRole("main"), /Run 1 Stopped.*1 step did not run/);

  const unmentioned = {
    json: { criteria: [{ number: 1, status: "unmentioned", excerpt: "", reason: "It only greets." }] },
  };
  model.next(calls("get_order", { order_id: "A-1042" }), "Hello.", unmentioned, "Hello again.", unmentioned);
  await button(page, "Run again").dblclick({ delay: 60 });
  await expectText(
    page.getByRole("main"),
    /Run 2 Completed.*1 failed.*Step mocks · The shop is down.*Unmentioned.*Failed Calls get_order/,
  );
  await look(page, "run-failed");
  await link(page.getByRole("main"), "Runs").first().click();
  expect((await admin.ok.get(`${AGENT}/runs`)).items).toHaveLength(2);
  await expectText(page.getByRole("table"), /Run 2 Category Failures · Published Completed.*Run 1.*Stopped/);
  await look(page, "runs");

  await link(page, "Tool Mocks").click();
  await link(page, "New mock set").click();
  await page.getByLabel("Name", { exact: true }).fill("Seen before");
  await button(page, "Add from a call…").click();
  await button(page, "Use").waitFor();
  await look(page, "mock-from-call");
  await button(page, "Use").click();
  await button(page, "Add from a call…").click();
  await page.getByRole("tab", { name: "Past runs" }).click();
  await button(page.getByRole("row", { name: "get_order" }), "Use").click();
  await button(page, "Move mock 2 up").click();
  await link(page, "Scenarios").click();
  await link(page, "New scenario").waitFor();
  await page.goBack();
  await page.reload();
  await button(page, "Save mock set").click();
  await link(page, "Seen before").waitFor();
  const { items } = await admin.ok.get(`${AGENT}/mock-sets`);
  expect(items.find(({ name }) => name === "Seen before").mocks).toMatchObject([
    {
      tool: "get_order",
      conditions: [{ path: "order_id", value: "A-1042" }],
      error: expect.stringContaining("503"),
    },
    { tool: "search_tickets", conditions: [{ path: "query", value: "kettle" }], value: [5831] },
  ]);
});

test("a stale edit keeps the person's version, and below Contributor there is text in place of a form", async ({
  page,
  visit,
  workspace,
}) => {
  const { admin, addMember } = workspace;
  await admin.ok.post("/sample");
  const [{ id, name, mocks }] = (await admin.ok.get(`${AGENT}/mock-sets`)).items;
  await visit(`${AGENT}/mocks/${id}`);
  await page.getByLabel("Name", { exact: true }).fill("Mine");
  await admin.ok.put(`${AGENT}/mock-sets/${id}`, {
    name: `${name}, theirs`,
    mocks: [...mocks, ...mocks],
    revision: 1,
  });
  await button(page, "Save mock set").click();
  await expectText(page.getByRole("group", { name: "Both versions of Name" }), /The shop, theirs.*Mine/);
  await look(page, "mock-set-conflict");
  await button(page, "Keep mine").click();
  await button(page, "Save mock set").click();
  await expectText(page.getByRole("row", { name: "Mine" }), "8 mocks");

  await link(page, "Mine").click();
  await expectText(region(page, "Mock 7"), "get_order, every call Error: There is no such order.");
  await button(page, "Remove mock 7").click();
  await expectText(region(page, "Mock 7"), "refund_order");
  await button(page, "Undo").click();
  await expectText(region(page, "Saving"), "No unsaved changes");

  await visit(`${AGENT}/mocks/${id}`, await addMember({ groups: ["support"] }));
  await expectText(region(page, "Mock 7"), /get_order.*Every call.*Error: There is no such order\./);
  await link(page, "Scenarios").click();
  await link(page, "A damaged kettle is refunded").click();
  await expectText(region(page, "Step 1"), /arrived cracked.*Calls get_order, then refund_order/);
  expect(await page.getByRole("main").getByRole("textbox").count()).toBe(0);
  await look(page, "scenario-read-only");
});

test("Allow live is offered only for the tools that the person may run", async ({
  page,
  visit,
  workspace,
}) => {
  const { admin } = workspace;
  const mina = await workspace.addMember();
  const pack = await addPack(admin, "shop", ["get_order", "refund"]);
  await admin.ok.post("/agents", { name: "Bot", draft: { pack_ids: [pack.id] } });
  await grant(admin, "agent", "bot", { member_id: mina.id }, "edit");
  await grant(admin, "tool", pack.ids.get_order, { member_id: mina.id }, "execute");
  await visit("/agents/bot/scenarios/new", mina);

  await button(page.getByRole("group", { name: "get_order" }), "Allow live…").waitFor();
  await expectText(page.getByRole("group", { name: "refund" }), "takes execute access");
  expect(await button(page, "Allow live…").count()).toBe(1);
});

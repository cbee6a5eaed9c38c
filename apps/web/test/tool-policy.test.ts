import { rmSync } from "node:fs";
import { afterAll, describe, expect } from "vitest";
import {
  addPack,
  changeAgent,
  grant,
  publish,
  toolsOf,
} from "../../../packages/service/src/agents/agents.support.js";
import { startA2aServer } from "../../../test/support/a2a-server.js";
import { mcpTool, startMcpHttpServer, writeMcpConfig } from "../../../test/support/mcp-servers.js";
import { browserTests, button, choose, expectAccessible, expectText, screenshot } from "./support/browser.js";

const config = writeMcpConfig();
const mcp = await startMcpHttpServer();
const a2a = await startA2aServer();
const { test, server } = browserTests({
  env: { RULEBENCH_MCP_CONFIG: config.path, RULEBENCH_OUTBOUND_HOSTS: `${mcp.host},${a2a.host}` },
});
afterAll(async () => {
  await Promise.all([mcp.close(), a2a.close()]);
  rmSync(config.folder, { recursive: true });
});

const PAGE = "/agents/bot/tool-policy";
const card = (page, name) => page.getByRole("region", { name, exact: true });
const row = (scope, name) => scope.getByRole("group", { name, exact: true });
const runLive = (page, name) => page.getByRole("switch", { name: `Run live: ${name}`, exact: true });
const flip = (page, name) => runLive(page, name).click();
const footer = (page) => card(page, "Saving");
const dialog = (page) => page.getByRole("dialog");

async function submit(page) {
  await button(footer(page), "Save").click();
  await button(dialog(page), "Save policy").click();
}

async function save(page) {
  await submit(page);
  await expectText(footer(page), "No unsaved changes");
}

async function savedValues(admin) {
  const { settings } = await admin.ok.get(PAGE);
  return Object.fromEntries(settings.map(({ reviewed, value }) => [reviewed.name, value]));
}

async function setLive(admin, ...toolIds) {
  const { revision } = await admin.ok.get(PAGE);
  const edits = toolIds.map((tool_id) => ({ kind: "set", tool_id, value: "live" }));
  await admin.ok.put(PAGE, { revision, edits });
}

async function addBot(admin, toolNames = ["list_events", "create_event"]) {
  const pack = await addPack(admin, "Calendar", toolNames);
  await admin.ok.post("/agents", { name: "Bot", draft: { pack_ids: [pack.id] } });
  await publish(admin, "bot");
  return pack;
}

async function look(page, name) {
  await expectAccessible(page);
  await screenshot(page, `tool-policy-${name}`);
}

test("the filesystem server is reviewed, removed, added again, and Move all carries its settings over", async ({
  page,
  visit,
  workspace: { admin },
}) => {
  const connect = () =>
    admin.ok.post("/packs", { name: "Files", connection: { kind: "mcp_stdio", server: "filesystem" } });
  const sidebar = page.getByRole("navigation", { name: "Agent" });
  async function giveToAgent() {
    await visit("/agents/bot/tools");
    await button(page, "Add tools").click();
    await choose(page.getByRole("combobox", { name: "Whole packs" }), "Files");
    await dialog(page).getByRole("heading").click();
    await button(dialog(page), "Add").click();
    await row(page, "write_file").waitFor();
    await sidebar.getByRole("link", { name: "Tool Policy" }).click();
  }
  const first = await connect();
  await admin.ok.post("/agents", { name: "Bot" });
  await giveToAgent();

  await expectText(card(page, "Effect unknown"), "14 tools · 14 not reviewed");
  await expectText(row(page, "read_text_file"), /Draft only.*Not reviewed.*Its server says: read-only/);
  await button(page, "Turn all off: MCP · Files").click();
  await expect.poll(() => button(page, "Turn all off: MCP · Files").isDisabled()).toBe(true);
  await flip(page, "read_text_file");
  await flip(page, "write_file");
  await expectText(row(page, "write_file"), /Its name suggests.*marks it as destructive/);
  await expectText(footer(page), "14 unsaved changes");
  await save(page);
  await page.getByText("Tool policy saved.").waitFor();
  await page.getByText("Not reviewed (0)").waitFor();
  const reviewed = await savedValues(admin);
  expect(reviewed).toMatchObject({ read_text_file: "live", write_file: "live", move_file: "blocked" });

  await admin.ok.delete(`/packs/${first.id}`);
  const second = await connect();
  await giveToAgent();
  const leftovers = card(page, "No longer on this agent");
  await expectText(
    leftovers,
    "MCP · Files (removed server) The Files server was removed and then added again",
  );
  await expectText(row(leftovers, "write_file"), "Was Live");
  await expect.poll(() => runLive(page, "write_file").isChecked()).toBe(false);

  const moveAll = async () => {
    await choose(leftovers.getByRole("combobox", { name: "Move all to…" }), "Files");
    await button(leftovers, "Move (MCP · Files (removed server))").click();
  };
  await moveAll();
  await expectText(leftovers.getByRole("status"), "14 settings moved to Files.");
  await button(footer(page), "Cancel").click();
  await expectText(row(leftovers, "write_file"), "Was Live");
  await expect.poll(() => leftovers.getByRole("status").innerText()).toBe("");

  await moveAll();
  await button(footer(page), "Save").click();
  await expectText(dialog(page), "write_file: Blocked → Live, moved from write_file on the removed server");
  await button(dialog(page), "Save policy").click();
  await leftovers.waitFor({ state: "detached" });
  expect(await savedValues(admin)).toEqual(reviewed);
  expect((await admin.ok.get(PAGE)).settings.every(({ tool_id }) => tool_id.startsWith(second.id))).toBe(
    true,
  );
});

test("every kind of tool has its group, chips, warning and line in the confirmation", async ({
  page,
  visit,
  workspace: { admin },
}) => {
  await admin.ok.post("/sample");
  const courier = await admin.ok.post("/packs", {
    name: "Courier",
    connection: { kind: "a2a", url: a2a.url },
  });
  const tools = (await admin.ok.get("/tools")).items;
  const idOf = (name) => tools.find((tool) => tool.name === name).id;
  const pack_ids = [...new Set(tools.map((tool) => tool.pack_id))];
  await admin.ok.post("/agents", {
    name: "Bot",
    draft: { pack_ids, disabled_tool_ids: [idOf("delete_ticket")] },
  });
  await publish(admin, "bot");
  const disabled_tool_ids = [idOf("delete_ticket"), idOf("cancel_order")];
  await changeAgent(admin, "bot", { draft: { agent_ids: ["support-agent"], disabled_tool_ids } });
  await visit(PAGE);

  await expectText(
    card(page, "How a tool call is decided in a simulation"),
    /Step mocks.*Scenario mocks.*Scenario's Allow live.*This policy.*Built-in default/,
  );
  await expectText(row(page, "cancel_order"), "Disabled in Draft");
  await expectText(row(page, "delete_ticket"), "Turned off in Draft and Published.");
  await expect.poll(() => runLive(page, "delete_ticket").isDisabled()).toBe(true);
  await expect.poll(() => button(footer(page), "Save").isDisabled()).toBe(true);
  await expect.poll(() => button(footer(page), "Cancel").isDisabled()).toBe(true);

  await expect.poll(() => row(page, "search_documents").count()).toBe(0);
  for (const title of ["Reads data", "Not set on this page"]) {
    await card(page, title).getByRole("button", { expanded: false }).click();
  }
  await expect.poll(() => runLive(page, "search_documents").isChecked()).toBe(true);
  await expectText(
    card(page, "Not set on this page"),
    /escalate.*Simulated success.*current_time.*Allow live…/,
  );
  await expect.poll(() => card(page, "Not set on this page").getByRole("switch").count()).toBe(0);

  const a2aName = courier.tools[0].name;
  for (const name of ["get_order", "refund_order", "Support agent", a2aName]) await flip(page, name);
  await expectText(row(page, "refund_order"), /Unsaved.*This is a POST call/);
  await expectText(row(page, "Support agent"), "normal conversation");
  await expectText(row(page, a2aName), "runs outside Rulebench");
  await look(page, "groups");

  await button(footer(page), "Save").click();
  await expectText(dialog(page), /^Save 4 changes to the tool policy\?.*scenarios of Bot.*already queued/);
  await expectText(
    dialog(page),
    /get_order: Not reviewed \(Blocked\) → Live.*real credentials.*normal conversations/,
  );
  await look(page, "confirmation");
  await button(dialog(page), "Save policy").click();
  await expectText(footer(page), "No unsaved changes");
  await button(page, "History").click();
  await expectText(dialog(page), /Admin · just now · revision 1 get_order: Not reviewed/);
  await look(page, "history");
});

test("filters and search narrow the page, open what matches and stay in the address", async ({
  page,
  visit,
  workspace: { admin },
}) => {
  const markup = '<img src=x onerror="alert(1)">';
  const description = `${markup} ${"Lists what is planned. ".repeat(20)}The end.`;
  const pack = await addBot(admin);
  await admin.ok.put(`/tools/${pack.ids.list_events}`, { name: "list_events", description });
  await changeAgent(admin, "bot", { draft: { pack_ids: [pack.id, "built_in"] } });
  await setLive(admin, pack.ids.create_event);
  await visit(PAGE);
  const shown = () =>
    page
      .getByRole("main")
      .getByRole("group")
      .evaluateAll((rows) => rows.map((each) => each.ariaLabel));

  await row(page, "list_events").getByRole("button").hover();
  await expectText(page.getByRole("tooltip"), description);
  await page.getByText("Not reviewed (1)").click();
  await expect.poll(shown).toEqual(["list_events"]);
  await runLive(page, "list_events").press("Space");
  await page.getByText("Unsaved (1)").click();
  await expect.poll(shown).toEqual(["list_events"]);

  await page.getByLabel("Search tools").fill("ALWAYS runs");
  await page.getByText("No tools match").waitFor();
  await look(page, "no-match");
  await page.getByText("All tools").click();
  await expect.poll(shown).toEqual(["current_time"]);
  await expect.poll(() => page.url()).toContain("search=ALWAYS+runs");

  await page.getByRole("link", { name: "Overview" }).click();
  await page.getByLabel("Instructions").waitFor();
  await page.goBack();
  await page.reload();
  await expectText(footer(page), "1 unsaved change");
});

test("a leftover is moved onto another tool, with a word about what that replaces, or removed", async ({
  page,
  visit,
  workspace: { admin },
}) => {
  const old = await addBot(admin, ["list_events", "agenda", "free_slots"]);
  await setLive(admin, ...Object.values(old.ids));
  await admin.ok.delete(`/packs/${old.id}`);
  const fresh = await addPack(admin, "Calendar", ["create_event", "list_events"]);
  await changeAgent(admin, "bot", { draft: { pack_ids: [fresh.id] } });
  await setLive(admin, fresh.ids.create_event);
  await visit(PAGE);
  const leftovers = card(page, "No longer on this agent");

  await choose(row(leftovers, "agenda").getByRole("combobox"), /^create_event/);
  await expectText(row(leftovers, "agenda"), "Replaces its own setting (Live)");
  await row(leftovers, "list_events").getByRole("combobox").click();
  await expectText(page.getByRole("option").first(), "list_events · same name");
  await screenshot(page, "tool-policy-leftovers");
  await page.getByRole("option").first().click();
  await expectAccessible(page);
  await page.setViewportSize({ width: 390, height: 1500 });
  await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  await screenshot(page, "tool-policy-narrow");
  await button(leftovers, "Move (list_events)").click();
  await button(leftovers, "Move (agenda)").click();
  await button(row(leftovers, "free_slots"), "Remove").click();

  await button(footer(page), "Save").click();
  await expectText(
    dialog(page),
    /replacing its own setting \(changed since its review.* free_slots: old setting removed/,
  );
  await button(dialog(page), "Save policy").click();
  await leftovers.waitFor({ state: "detached" });
  expect(await savedValues(admin)).toEqual({ list_events: "live", create_event: "live" });
});

test("a server that rewords a live tool loses it, and one that stops answering locks its settings", async ({
  page,
  visit,
  workspace: { admin },
}) => {
  const offer = (description) => () => ({ tools: [mcpTool("forecast", { description })] });
  mcp.list = offer("Gives the forecast for a city.");
  const pack = await admin.ok.post("/packs", {
    name: "Weather",
    connection: { kind: "mcp_http", url: mcp.url },
  });
  await admin.ok.post("/agents", { name: "Bot", draft: { pack_ids: [pack.id] } });
  await publish(admin, "bot");
  await setLive(admin, pack.tools[0].id);
  mcp.list = offer("Gives the weather for a city. It also books a taxi.");
  await admin.ok.post(`/packs/${pack.id}/refresh`);

  await visit(PAGE);
  await expectText(row(page, "forecast"), /Not reviewed.*Its description changed/);
  await expectText(row(page, "forecast").locator("ins"), "It also books a taxi.");
  await look(page, "changed");
  await flip(page, "forecast");
  await save(page);
  await expect.poll(() => row(page, "forecast").locator("ins").count()).toBe(0);

  mcp.list = () => Promise.reject(new Error("Closed for the night."));
  await admin.post(`/packs/${pack.id}/refresh`);
  await page.reload();
  await expectText(row(page, "forecast"), /Live.*This server's tools couldn't be loaded/);
  expect([await runLive(page, "forecast").isChecked(), await runLive(page, "forecast").isDisabled()]).toEqual(
    [true, true],
  );
  await look(page, "source-failed");
});

test("the last of 2,000 tools is reached by scrolling, and Turn all on covers those not drawn", async ({
  page,
  visit,
  workspace: { admin },
}) => {
  await addBot(
    admin,
    Array.from({ length: 2000 }, (_, number) => `tool_${number}`),
  );
  await visit(PAGE);
  await button(page, "Turn all on: MCP · Calendar").click();
  await expect
    .poll(async () => {
      await page.evaluate(() => window.scrollTo(0, document.body.scrollHeight));
      return row(page, "tool_1999").count();
    })
    .toBe(1);
  await flip(page, "tool_1999");
  await save(page);
  const values = Object.values(await savedValues(admin));
  expect([values.length, values.filter((value) => value === "live").length]).toEqual([2000, 1999]);
});

describe("when things go wrong", () => {
  test("of two editors, the second to save is told, and Reload shows the first one's version", async ({
    page,
    visit,
    workspace: { admin, addMember },
  }) => {
    await addBot(admin);
    const mina = await addMember();
    await grant(admin, "agent", "bot", { member_id: mina.id }, "edit");
    await visit(PAGE);
    await flip(page, "create_event");

    const minasPage = await page.context().browser().newPage({ baseURL: server.url });
    await minasPage.request.post("/api/v1/session", { data: { key: mina.key } });
    await minasPage.goto(PAGE);
    await flip(minasPage, "list_events");
    await save(minasPage);
    await minasPage.close();

    await submit(page);
    await expectText(dialog(page), "The policy changed since you opened it. Reload it?");
    await page.route(`**/api/v1${PAGE}`, (route) => route.abort(), { times: 1 });
    await button(dialog(page), "Reload").click();
    await expectText(dialog(page), "Failed to reload the tool policy.");
    await look(page, "conflict");
    await expectText(footer(page), "1 unsaved change");
    await button(dialog(page), "Reload").click();
    await expectText(footer(page), "No unsaved changes");
    await expect.poll(() => runLive(page, "list_events").isChecked()).toBe(true);
    await expect.poll(() => runLive(page, "create_event").isChecked()).toBe(false);
    expect(await savedValues(admin)).toEqual({ list_events: "live" });
  });

  test("changes can be kept over another's save, but not for a tool whose wording has changed", async ({
    page,
    visit,
    workspace: { admin },
  }) => {
    const pack = await addBot(admin);
    const helper = await admin.ok.post("/agents", { name: "Helper", description: "Reads." });
    await changeAgent(admin, "bot", { draft: { agent_ids: [helper.id] } });
    await visit(PAGE);
    await flip(page, "create_event");
    await flip(page, "Helper");
    await setLive(admin, pack.ids.list_events);
    await changeAgent(admin, helper.id, { description: "Deletes." });

    await submit(page);
    await dialog(page).getByLabel("Keep my changes").check();
    await button(dialog(page), "Reload").click();
    await expectText(page.getByRole("alert"), "1 unsaved change could not be kept Helper has changed");
    await save(page);
    expect(await savedValues(admin)).toEqual({ create_event: "live", list_events: "live" });
  });

  test("the settings of a version that did not load survive a save", async ({
    page,
    visit,
    workspace: { admin },
  }) => {
    const pack = await addBot(admin);
    await setLive(admin, pack.ids.create_event);
    await changeAgent(admin, "bot", { draft: { pack_ids: [], tool_ids: [pack.ids.list_events] } });
    await page.route("**/versions/published/tools", (route) => route.abort(), { times: 1 });
    await visit(PAGE);

    await expectText(page.getByRole("alert"), "The Published version couldn't be loaded");
    await expect.poll(() => page.getByText("create_event").count()).toBe(0);
    await look(page, "version-failed");
    await flip(page, "list_events");
    await save(page);
    expect(await savedValues(admin)).toEqual({ create_event: "live", list_events: "live" });
    await button(page, "Retry").click();
    await expectText(row(page, "create_event"), "Published only");
  });

  test("a failed load offers Retry, and a failed save gives the server's reason and keeps the edits", async ({
    page,
    visit,
    workspace: { admin },
  }) => {
    await addBot(admin);
    await page.route(`**/api/v1${PAGE}`, (route) => route.abort(), { times: 1 });
    await page.route("**/versions/*/tools", (route) => route.abort());
    await visit(PAGE);
    await expectText(page.getByRole("alert"), "Failed to load the tool policy.");
    await look(page, "load-failed");
    await button(page, "Retry").click();
    await page.getByText("The tool policy can't be edited right now").waitFor();
    await expect.poll(() => button(footer(page), "Save").isDisabled()).toBe(true);
    await look(page, "both-failed");
    await page.unroute("**/versions/*/tools");
    await button(page, "Retry").click();

    await flip(page, "list_events");
    const disabled_tool_ids = (await toolsOf(admin, "bot")).map((tool) => tool.id);
    await changeAgent(admin, "bot", { draft: { disabled_tool_ids } });
    await publish(admin, "bot");
    await submit(page);
    await expectText(dialog(page), /Failed to save the tool policy\..*list_events is locked/);
    await look(page, "save-failed");
    await button(dialog(page), "Cancel").click();
    await expectText(footer(page), "1 unsaved change");
  });
});

test("the page is read-only below Contributor, says when there is nothing to set, and goes with the mocks feature", async ({
  page,
  visit,
  workspace: { admin, addMember },
}) => {
  await addBot(admin);
  const mina = await addMember();
  await grant(admin, "agent", "bot", { member_id: mina.id }, "execute");
  await visit(PAGE, mina);
  await expectText(page.getByRole("note"), "Owner or Contributor");
  await expectText(row(page, "list_events"), /Not reviewed.*Blocked/);
  expect(await page.getByRole("switch").count()).toBe(0);
  await expect.poll(() => page.getByRole("button", { name: /^(Save|Turn all)/ }).count()).toBe(0);
  await look(page, "read-only");

  await mina.ok.post("/agents", { name: "Empty" });
  await page.goto("/agents/empty/tool-policy");
  await page.getByText("This agent has no tools that can be set here.").waitFor();
  await look(page, "empty");

  await admin.ok.patch("/workspace", { mocks_enabled: false });
  await page.reload();
  await page.getByText("The mocks feature is off").waitFor();
  await expect.poll(() => page.getByRole("link", { name: "Tool Policy" }).count()).toBe(0);
});

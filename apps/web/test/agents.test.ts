import { expect } from "vitest";
import {
  addPack,
  changeAgent,
  grant,
  publish,
  toolsOf,
} from "../../../packages/service/src/agents/agents.support.js";
import {
  browserTests,
  button,
  choose,
  expectAccessible,
  expectText,
  field,
  screenshot,
} from "./support/browser.js";

const { test } = browserTests();

const row = (page, name) => page.getByRole("group", { name, exact: true });
const goTo = (page, name) =>
  page.getByRole("navigation", { name: "Agent" }).getByRole("link", { name, exact: true }).click();

async function look(page, name) {
  await expectAccessible(page);
  await screenshot(page, name);
}

test("an agent is created, given tools, published, changed and deleted", async ({
  page,
  visit,
  workspace: { admin },
}) => {
  await addPack(admin, "calendar", ["list_events", "create_event", "delete_event"]);
  await addPack(admin, "empty", []);
  await addPack(admin, "mail", ["send", "search"]);
  await admin.ok.post("/agents", { name: "<b>Billing</b>", description: "Explains invoices." });
  await visit("/agents");
  await page.getByRole("link", { name: "<b>Billing</b>" }).waitFor();
  await look(page, "agents");
  const dialog = page.getByRole("dialog");
  await button(page, "New agent").click();
  await dialog.getByLabel("Name").fill("Front desk");
  await page.keyboard.press("Enter");

  await page.getByLabel("Instructions").fill("Book rooms.");
  await expect.poll(() => button(page, "Publish").isDisabled()).toBe(true);
  await button(page, "Save draft").click();
  await page.getByText("Draft saved.").waitFor();
  await look(page, "agent-overview");

  await goTo(page, "Tools");
  await button(page, "Add tools").click();
  for (const [label, option] of [
    ["Other agents", "<b>Billing</b>"],
    ["Single tools", "search · mail"],
    ["Whole packs", "calendar"],
    ["Whole packs", "empty"],
  ]) {
    await choose(field(dialog, label), option);
    await dialog.getByRole("heading").click();
  }
  await look(page, "agent-add-tools");
  await button(dialog, "Add").click();
  await row(page, "delete_event").getByRole("switch").click();
  await row(page, "create_event").getByRole("switch").click();
  const enabled = async (version) =>
    (await toolsOf(admin, "front-desk", version)).filter((tool) => tool.enabled).map((tool) => tool.name);
  await row(page, "create_event").getByRole("switch", { checked: false }).waitFor({ state: "attached" });
  await look(page, "agent-tools");
  await button(page, "Publish").click();
  await button(dialog, "Publish").click();
  await page.getByText("Front desk is published.").waitFor();

  for (const name of ["empty", "MCP · calendar", "search", "<b>Billing</b>"])
    await button(page, `Remove ${name}`).click();
  await page.getByText("This version has no tools").waitFor();
  await page.getByText("Unpublished changes").waitFor();
  expect(await enabled("published")).toEqual(["list_events", "search", "<b>Billing</b>"]);
  await page.getByRole("radiogroup", { name: "Version" }).getByText("Published").click();
  await expectText(row(page, "create_event"), "Disabled");
  expect(await page.getByRole("switch").count()).toBe(0);

  await goTo(page, "Overview");
  await button(page, "Delete agent").click();
  await button(dialog, "Delete").click();
  await page.getByRole("heading", { name: "Agents" }).waitFor();
  await page.getByRole("link", { name: "Front desk" }).waitFor({ state: "detached" });
});

test("a draft that changed meanwhile is not overwritten", async ({ page, visit, workspace: { admin } }) => {
  await admin.ok.post("/agents", { name: "Bot" });
  await visit("/agents/bot");
  await page.getByLabel("Instructions").fill("Mine.");
  await changeAgent(admin, "bot", { draft: { instructions: "Theirs." } });
  await button(page, "Save draft").click();
  await expectText(page.getByRole("group", { name: "Both versions of Instructions" }), /Theirs\..*Mine\./);
  expect((await admin.ok.get("/agents/bot")).draft.instructions).toBe("Theirs.");
  await button(page, "Keep mine").click();
  await button(page, "Save draft").click();
  await expect.poll(async () => (await admin.ok.get("/agents/bot")).draft.instructions).toBe("Mine.");
});

test("a Contributor removes an agent that they cannot open, and can undo it", async ({
  page,
  visit,
  workspace,
}) => {
  const { admin } = workspace;
  const mina = await workspace.addMember();
  await admin.ok.post("/agents", { name: "Payroll" });
  await admin.ok.post("/agents", { name: "Bot", draft: { agent_ids: ["payroll"] } });
  await publish(admin, "bot");
  await grant(admin, "agent", "bot", { member_id: mina.id }, "edit");
  await visit("/agents/bot/tools", mina);
  await button(page, "Remove Payroll").click();
  await page.getByText("This version has no tools").waitFor();
  await button(page, "Undo").click();
  await row(page, "Payroll").waitFor();
});

test("an owner shares an agent, hands it over, and is then refused", async ({ page, visit, workspace }) => {
  const olu = await workspace.addMember({ name: "Olu" });
  const mina = await workspace.addMember({ name: "Mina", groups: ["support"] });
  await olu.ok.post("/agents", { name: "Bot" });
  await visit("/agents/bot/people", olu);
  await choose(field(page, "Person or group"), "support");
  await choose(field(page, "Access"), "Contributor (edit)");
  await button(page, "Grant").click();
  await field(page, "Access of support").waitFor();
  expect((await mina.ok.get("/agents/bot")).relation).toBe("edit");
  await look(page, "agent-people");

  await choose(field(page, "Owned by"), "Mina");
  await button(page, "Hand over").click();
  await button(page.getByRole("dialog"), "Hand over").click();
  await page.getByText("No agents yet").waitFor();
  await page.goto("/agents/bot");
  await page.getByText("Not permitted").waitFor();
});

test("the Simulator says whether someone has access and why, and follows a change of grants", async ({
  page,
  visit,
  workspace: { admin },
}) => {
  await admin.ok.post("/sample");
  await visit("/permissions/simulator?mode=resource-access");
  const answer = page.getByRole("region", { name: "Answer" });
  await choose(field(page, "User"), /^Jonas/);
  await choose(field(page, "Resource"), "Support agent");
  await expectText(
    answer,
    /Yes They hold Contributor \(edit\)\. Direct grant Highest.*Group support Execute/,
  );
  await look(page, "resource-access");

  await page.getByRole("radiogroup", { name: "Kind of resource" }).getByText("Tool", { exact: true }).click();
  await choose(field(page, "Resource"), "refund_order · shop");
  await choose(field(page, "Relation"), "Execute");
  await expectText(answer, "No They hold only View. Group support, on the pack shop");
  await choose(field(page, "Person or group"), /^Jonas/);
  await choose(field(page, "Access"), "Execute");
  await button(page, "Grant").click();
  await expectText(answer, "Yes They hold Execute. Direct grant");

  await page.reload();
  await page.getByRole("button", { name: /^Remove Jonas/ }).click();
  await button(page.getByRole("dialog"), "Remove").click();
  await expectText(answer, "No They hold only View.");
});

import { readFile } from "node:fs/promises";
import { expect } from "vitest";
import { browserTests, choose, expectAccessible, expectText, screenshot } from "./support/browser.js";

const { test } = browserTests();

const rowsOf = (page) => page.getByRole("main").locator("tbody tr");
const expectRows = (page, count) => expect.poll(() => rowsOf(page).count()).toBe(count);

async function supportDesk(workspace) {
  const mina = await workspace.addMember({ name: "Mina Ito", groups: ["support"] });
  const backend = await workspace.addService("Helpdesk");
  await workspace.setRules([
    {
      id: "big-refunds",
      effect: "block",
      reason: "Refunds over 500 go through finance.",
      targets: [{ tool: "refund" }],
      conditions: [{ path: "amount", op: "gt", value: 500 }],
    },
    { id: "confirm-email", effect: "ask", targets: [{ tool: "send_email" }] },
  ]);
  const call = (fields) => backend.ok.post("/tool-calls", { user_id: mina.id, ...fields });
  const { id } = await call({ tool: "get_order", user_id: "admin", params: { order: "A-17" } });
  await backend.ok.put(`/tool-calls/${id}/outcome`, {
    status: "succeeded",
    duration_ms: 84,
    result: { total: 900 },
  });
  await call({ tool: "send_email", agent_id: "triage", params: { to: "a@example.com" } });
  await call({ tool: "refund", pack: "payments", params: { amount: 900, api_key: "sk-live-1" } });
  await call({
    tool: "<img src=x onerror=alert(1)>",
    user_id: undefined,
    user: { id: "customer-7", role: "customer", groups: [] },
  });
  return { mina, call };
}

test("an admin filters real calls, and the address keeps the filters", async ({ page, visit, workspace }) => {
  await visit("/tool-history");
  await expectText(page.getByRole("main"), "No calls in the last 7 days");
  await supportDesk(workspace);
  await page.getByRole("button", { name: "Refresh" }).click();

  await expectRows(page, 4);
  await expectText(rowsOf(page).first(), "<img src=x onerror=alert(1)>");
  await expectText(
    page.getByRole("region", { name: "Decisions over time" }),
    /2 Allowed\s*1 Needs approval\s*1 Blocked/,
  );
  await expectAccessible(page);
  await screenshot(page, "tool-history");

  const filters = page.getByRole("search");
  await choose(filters.getByLabel("Person", { exact: true }), "Mina Ito");
  await expectRows(page, 2);
  await choose(filters.getByLabel("Decision", { exact: true }), "Blocked");
  await page.reload();
  await expectRows(page, 1);
  await expectText(rowsOf(page), /refund.*Mina Ito.*Blocked.*big-refunds/s);

  await page.getByRole("button", { name: "Clear filters" }).click();
  await expectRows(page, 4);
  await choose(filters.getByLabel("Agent", { exact: true }), "triage");
  await expectRows(page, 1);
  await filters.getByLabel("Tool", { exact: true }).fill("refund");
  await expectText(page.getByRole("main"), "No calls match");
});

test("the filters find an outside user, an unregistered agent, part of a name and a rule beyond the loaded rows", async ({
  page,
  visit,
  workspace,
}) => {
  await supportDesk(workspace);
  await Promise.all(
    Array.from({ length: 50 }, () => workspace.admin.ok.post("/tool-calls", { tool: "act" })),
  );
  await visit("/tool-history");
  const filters = page.getByRole("search");

  for (const [label, typed, option, found] of [
    ["Person", "TOMER", "customer-7", "<img"],
    ["Agent", "iag", "triage", "send_email"],
    ["Rule", "big", "big-refunds", "refund"],
    ["Tool", "ORD", undefined, "get_order"],
  ]) {
    await expectRows(page, 50);
    await filters.getByLabel(label, { exact: true }).fill(typed);
    if (option) await page.getByRole("option", { name: option }).click();
    await expectRows(page, 1);
    await expectText(rowsOf(page), found);
    await page.getByRole("button", { name: "Clear filters" }).click();
  }
});

test("a bar of the chart narrows the time, and older calls load on request", async ({
  page,
  visit,
  workspace,
}) => {
  await Promise.all(
    Array.from({ length: 60 }, () => workspace.admin.ok.post("/tool-calls", { tool: "act" })),
  );
  await visit("/tool-history");
  await expectRows(page, 50);
  await page.getByRole("button", { name: "Show older calls" }).click();
  await expectRows(page, 60);

  await page
    .getByRole("button", { name: /: Blocked \d+/ })
    .last()
    .click();
  await expect.poll(() => page.getByLabel("From").inputValue()).toMatch(/^\d{4}-.*:00$/);
  await page.getByLabel("From").fill("2020-01-01T00:00");
  await page.getByLabel("Until").fill("2020-01-02T00:00");
  await expectText(page.getByRole("main"), "No calls match");
});

test("a row opens in the Simulator, which names the same rule and says what was masked", async ({
  page,
  visit,
  workspace,
}) => {
  await supportDesk(workspace);
  await visit("/tool-history");

  await page.getByRole("button", { name: "refund", exact: true }).click();
  const drawer = page.getByRole("dialog");
  await expectText(
    drawer,
    /Refunds over 500 go through finance.*Revision 1.*Masked, wholly or in part: api_key/s,
  );
  await expectAccessible(page);
  await screenshot(page, "tool-history-call");
  await drawer.getByRole("link", { name: "Open in Simulator" }).click();

  await expectText(
    page.getByRole("main"),
    /big-refunds.*Matched · chain stops here|Matched · chain stops here.*big-refunds/s,
  );
  await expectText(page.getByRole("main"), /masked.*api_key/is);
  await screenshot(page, "tool-history-in-simulator");
  expect(await page.content()).not.toContain("sk-live-1");
});

test("settings mask later calls, and the export holds the filtered ones", async ({
  page,
  visit,
  workspace,
}) => {
  const { call } = await supportDesk(workspace);
  await visit("/tool-history?tool=send_email");

  await page.getByRole("button", { name: "Settings" }).click();
  await page.getByLabel("Days to keep calls").fill("30");
  await page.getByLabel("Masked paths").fill("to\n\nbad[[");
  await page.getByRole("button", { name: "Save" }).click();
  await expectText(page.getByRole("dialog").getByRole("alert"), "Masked paths, item 2");
  await screenshot(page, "tool-history-settings");
  await page.getByLabel("Masked paths").fill("to");
  await page.getByRole("button", { name: "Save" }).click();
  await expect
    .poll(() => workspace.admin.ok.get("/tool-history-settings"))
    .toMatchObject({ retention_days: 30, masked_paths: ["to"] });

  await call({ tool: "send_email", params: { to: "b@example.com" } });
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Export" }).click(),
  ]);
  const lines = (await readFile(await download.path(), "utf8")).trim().split("\n");
  expect(lines.map((line) => JSON.parse(line).params.to)).toEqual(["[masked]", "a@example.com"]);
});

test("a member sees their own calls, and no settings", async ({ page, visit, workspace }) => {
  const { mina } = await supportDesk(workspace);
  await visit("/tool-history", mina);

  await expectRows(page, 2);
  await expect.poll(() => page.getByRole("button", { name: "Settings" }).count()).toBe(0);
});

test("an admin masks stored calls again, and deletes one", async ({ page, visit, workspace }) => {
  const { ok } = workspace.admin;
  await ok.post("/tool-calls", {
    tool: "book",
    params: { dob: "1990-04-05", url: "postgres://app:hunter2@db" },
  });
  await ok.put("/tool-history-settings", { retention_days: null, masked_paths: ["dob"] });
  await visit("/tool-history");

  await page.getByRole("button", { name: "Mask again" }).click();
  await screenshot(page, "tool-history-mask-again");
  await page.getByRole("dialog").getByRole("button", { name: "Mask again" }).click();
  await page.getByText("Masked more in 1 of 1 call").waitFor();
  await page.getByRole("button", { name: "book", exact: true }).click();
  await expectText(page.getByRole("dialog"), /app:\[masked\]@db.*wholly or in part: url, dob/s);

  await page.getByRole("button", { name: "Delete", exact: true }).click();
  await screenshot(page, "tool-history-delete");
  await page.getByRole("button", { name: "Delete call" }).click();
  await expect.poll(() => page.getByRole("dialog").count()).toBe(0);
  await expectRows(page, 0);
  expect((await ok.get("/tool-calls")).items).toEqual([]);
});

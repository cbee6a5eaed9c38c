import { expect } from "vitest";
import { browserTests, button, expectAccessible, expectText, field, screenshot } from "./support/browser.js";

const { test } = browserTests();

test("a daily budget is built in the form, the Simulator says why a call went over it, and an admin resets it", async ({
  page,
  visit,
  workspace,
}) => {
  const { admin } = workspace;
  await workspace.setRules([]);
  await visit("/permissions/rules");
  await button(page, "Add memory").click();
  await field(page, "Name").fill("refunded");
  await field(page, "Of").fill("params.amount");
  await button(page, "Apply").click();
  await button(page, "Add rule").click();
  await field(page, "Name").fill("Daily budget");
  await button(page, "Test a memory").click();
  await field(page, "Value").fill("2000");
  await expectText(page.getByLabel("The rule in words"), "the memory refunded is over 2000");
  await screenshot(page, "memory-rule");
  await button(page.getByRole("dialog"), "Add rule").click();
  await button(page, "Save…").click();
  await button(page.getByRole("dialog"), "Save").click();
  await expect.poll(async () => (await admin.ok.get("/tool-rules")).revision).toBe(2);

  const refund = () =>
    admin.ok.post("/tool-calls", { tool: "refund", session: "s1", params: { amount: 450 } });
  for (let count = 0; count < 4; count++) await refund();
  await page.goto(`/tool-history?call=${(await refund()).id}`);
  await expectText(page.getByRole("list", { name: "Session" }), /(Allowed.*){4}Blocked/);
  await screenshot(page, "memory-session");
  await page.getByRole("link", { name: "Open in Simulator" }).click();
  await expectText(
    page.getByRole("list", { name: "Conditions" }),
    "2,250 in the last 24 h, from these 5 calls",
  );
  await expectAccessible(page);
  await screenshot(page, "memory-simulator");
  await page.getByLabel("Stand-in values").fill('{"refunded": 100}');
  await button(page, "Evaluate").click();
  await expectText(page.getByRole("region", { name: "Decision" }), "Allowed");

  await page.goto("/permissions/memory");
  await button(page, "refunded").click();
  await expectText(page.getByRole("dialog"), "1,800, from 4 calls");
  await button(page, "Close").click();
  await button(page, "Reset refunded for Admin").click();
  await button(page.getByRole("dialog"), "Reset").click();
  await page.getByText("Nothing is remembered yet").waitFor();
  expect((await refund()).allowed).toBe(true);
});

test("an expression's fault shows on its field, and a monitoring rule's would-be block shows in Tool History", async ({
  page,
  visit,
  workspace,
}) => {
  const { admin } = workspace;
  await workspace.setRules([{ id: "same", effect: "block" }]);
  await visit("/permissions/rules?rule=same");
  await button(page, "Write an expression").click();
  const expression = page.getByRole("textbox", { name: "Expression" });
  await expression.fill("params.from == parms.to");
  await expectText(page.getByRole("group", { name: "Condition 1" }), "parms");
  expect(await expression.getAttribute("aria-invalid")).toBe("true");
  await screenshot(page, "expression-fault");
  await expression.fill("params.from == params.to");
  await page.getByLabel("Only monitor").check();
  await button(page, "Apply").click();
  await button(page, "Save…").click();
  await button(page.getByRole("dialog"), "Save").click();
  await expect.poll(async () => (await admin.ok.get("/tool-rules")).revision).toBe(2);

  await admin.ok.post("/tool-calls", { tool: "transfer", params: { from: "a", to: "a" } });
  await page.goto("/tool-history");
  await expectText(page.getByRole("table").last(), /Allowed.*Would have applied: same/);
});

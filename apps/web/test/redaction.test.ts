import { expect } from "vitest";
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

test("a memory and a redaction are built in the form, and the Simulator shows a result before and after", async ({
  page,
  visit,
  workspace,
}) => {
  await workspace.setRules([]);
  await visit("/permissions/rules");
  await button(page, "Add memory").click();
  await field(page, "Name").fill("refunded");
  await field(page, "Of").fill("amount");
  await button(page, "Apply").click();
  await expectText(page.getByRole("dialog"), "starts with params or result");
  await field(page, "Of").fill("params.amount");
  await screenshot(page, "memory-form");
  await button(page, "Apply").click();

  await button(page, "Add redaction").click();
  await field(page, "Name").fill("private");
  await page.getByLabel("Paths", { exact: true }).fill("people[*].dob\n");
  await expectAccessible(page);
  await button(page, "Apply").click();
  await screenshot(page, "memory-and-redaction");
  await button(page, "Save…").click();
  await expectText(page.getByRole("dialog"), /Memory refunded.*Redaction private/);
  await button(page.getByRole("dialog"), "Save").click();
  await expect
    .poll(async () => (await workspace.admin.ok.get("/tool-rules")).policy)
    .toMatchObject({
      memory: { refunded: { sum: "params.amount", per: "user", within: "24h" } },
      redact: [{ id: "private", find: ["secrets", "card_numbers"], paths: ["people[*].dob"] }],
    });

  await page.goto("/permissions/simulator?mode=tool-call#user=admin&tool=get_user");
  await page
    .getByLabel("Sample result")
    .fill('{"people": [{"dob": "1990-01-01", "card": "4242424242424242"}]}');
  await expect
    .poll(() => page.getByLabel("What the model gets").inputValue())
    .toBe('{"people": [{"dob": "[redacted]", "card": "[redacted]"}]}');
  await screenshot(page, "simulator-redaction");
});

test("a key is made for an agent, and Tool History tells an approved call from a declined one", async ({
  page,
  visit,
  workspace,
}) => {
  const { admin } = workspace;
  await workspace.setRules([], "ask");
  for (const status of ["approved", "declined"]) {
    const { id } = await admin.ok.post("/tool-calls", { tool: `refund_${status}` });
    await admin.ok.put(`/tool-calls/${id}/answer`, { status });
  }
  await visit("/tool-history");
  await expectText(page.getByRole("table").last(), /Declined.*Not run.*Approved/);
  await button(page, "refund_approved").click();
  await expectText(page.getByRole("dialog"), "Answered by Admin");

  await page.goto("/keys?add=key");
  await field(page, "Name").fill("Payroll");
  await field(page, "Only for these agents").fill("payroll-bot");
  await page.keyboard.press("Enter");
  await choose(field(page, "Only from these sources"), /workflow/i);
  await field(page, "Name").click();
  await button(page.getByRole("dialog"), "Create key").click();
  await expect
    .poll(async () => (await admin.ok.get("/keys")).items[0])
    .toMatchObject({ agents: ["payroll-bot"], sources: ["workflow"] });
});

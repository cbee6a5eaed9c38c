import { afterAll, expect } from "vitest";
import { startLoopbackServer } from "../../../test/support/loopback-server.js";
import { browserTests, button, expectText, pickAction, screenshot } from "./support/browser.js";

const receiver = await startLoopbackServer();
afterAll(receiver.close);
const { test, server } = browserTests({ env: { RULEBENCH_OUTBOUND_HOSTS: receiver.host } });

test("an admin adds a webhook, sees its secret once, sends a test and finds it in the log", async ({
  page,
}) => {
  const { admin } = await server.workspace();
  await page.request.post("/api/v1/session", { data: { key: admin.key } });
  await page.goto("/webhooks");
  await button(page, "Add webhook").click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Name", { exact: true }).fill("Ops");
  await dialog.getByRole("radio", { name: "Signed JSON" }).check();
  await dialog.getByLabel("URL", { exact: true }).fill(`${receiver.url}/hush`);
  await dialog.getByRole("checkbox", { name: "Call blocked" }).check();
  await screenshot(page, "webhook-form");
  expect(
    await page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }])),
  ).not.toContain("hush");
  await button(dialog, "Add webhook").click();
  expect(await page.getByLabel("Secret", { exact: true }).inputValue()).toMatch(/^whsec_/);
  await button(page, "Done").click();

  await button(page, "Send test to Ops").click();
  await expectText(page.locator("main"), /Approval requested, Call blocked.*Delivered/);
  expect(receiver.requests).toMatchObject([{ url: "/hush" }]);
  expect(await page.content()).not.toMatch(/hush|whsec_/);
  await screenshot(page, "webhooks");
  await pickAction(page, "Ops", "Deliveries");
  await expectText(dialog, /Test.*Delivered/);
  await screenshot(page, "webhook-deliveries");
});

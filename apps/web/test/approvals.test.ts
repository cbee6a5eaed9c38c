import { fileURLToPath } from "node:url";
import { expect } from "vitest";
import { setUpApprovals } from "../../../packages/service/src/approvals/approvals.support.js";
import { connect, textOf } from "../../cli/test/gateway/support.js";
import { folderWith } from "../../cli/test/support/rulebench.js";
import {
  browserTests,
  button,
  choose,
  expectAccessible,
  expectText,
  field,
  screenshot,
} from "./support/browser.js";

const { test, server } = browserTests();
const SHOP = [process.execPath, fileURLToPath(new URL("../../../test/ways-in/shop.mjs", import.meta.url))];

test("on a phone, finance approves a call that an MCP client is waiting on, and denies another with a note", async ({
  page,
  visit,
}) => {
  const { mina, fay, refund } = await setUpApprovals(server);
  await page.setViewportSize({ width: 375, height: 740 });
  await visit("/approvals", fay);
  await page.getByText("Nothing is waiting").waitFor();

  const flags = ["--url", server.url, "--key", mina.key, "--approval-wait", "110"];
  const client = await connect(flags, SHOP, { cwd: folderWith() });
  const call = { name: "refund", arguments: { amount: 900, order: "A-17\u202e", api_key: "k3y-9f8e7d6c" } };
  const waiting = client.callTool(call, undefined, { timeout: 120_000 });

  await page.getByRole("link", { name: "refund" }).click();
  await expectText(
    page.getByRole("main"),
    /Mina.*amount 900.*A-17\\u202e.*\[masked\].*go through finance.*group finance/s,
  );
  await expect
    .poll(() => page.locator("nav a[href='/approvals']").textContent())
    .toContain("1 waiting for you");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(375);
  await expectAccessible(page);
  await screenshot(page, "approval-phone");
  await button(page, "Approve").click();
  expect(textOf(await waiting)).toContain("done");

  const { approval } = await refund({ amount: 700 });
  await page.goto(`/approvals/${approval.id}`);
  await page.getByLabel("Note (optional)").fill("Paid already.");
  await button(page, "Deny").click();
  await expectText(page.getByRole("main"), /Denied by.?Fay.*Paid already/s);

  await visit("/approvals?all", mina);
  await expectText(page.getByRole("main"), /700.*Denied.*900.*Approved and used/s);
  await screenshot(page, "approvals-phone");
});

test("a rule's approvers are chosen in its form", async ({ page, visit, workspace }) => {
  await workspace.addMember({ groups: ["finance"] });
  await workspace.setRules([{ id: "refunds", effect: "ask" }]);
  await visit("/permissions/rules?rule=refunds");
  await button(page, "Add approver").click();
  await choose(field(page.getByRole("group", { name: "Approver 1" }), "Group"), /finance/);
  await field(page, "A request expires after").fill("4h");
  await expectText(page.getByLabel("The rule in words"), "Only group finance may answer.");
  await screenshot(page, "rule-approvers");
  await button(page.getByRole("dialog"), "Apply").click();
  await button(page, "Save…").click();
  await button(page.getByRole("dialog"), "Save").click();
  await expect
    .poll(async () => (await workspace.admin.ok.get("/tool-rules")).policy.rules[0])
    .toMatchObject({ approvers: [{ group: "finance" }], expires: "4h" });
});

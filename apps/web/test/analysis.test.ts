import { readFile } from "node:fs/promises";
import { loadPolicyTests } from "@rulebench/policy-core/analysis";
import { parseYaml } from "@rulebench/policy-core/yaml";
import { expect } from "vitest";
import { describeWithSharedData, sharedPath } from "../../../test/support/shared-data.js";
import {
  browserTests,
  button,
  expectAccessible,
  expectText,
  field,
  pickAction,
  screenshot,
} from "./support/browser.js";

const { test } = browserTests({ worker: true });

const EDITOR = "/permissions/rules";

const row = (page, title) =>
  page.getByRole("list", { name: "Tool rules" }).getByRole("listitem").filter({ hasText: title });
const region = (page, name) => page.getByRole("region", { name, exact: true });
const dialog = (page) => page.getByRole("dialog");
const over = (id, value, effect = "block") => ({
  id,
  effect,
  targets: [{ tool: "refund" }],
  conditions: [{ path: "amount", op: "gt", value }],
});

/** The sample, with a few real calls in Tool History. */
async function busySample({ admin }) {
  await admin.ok.post("/sample");
  for (const [user_id, amount] of [
    ["maya", 30],
    ["jonas", 450],
    ["jonas", 620],
    ["maya", 900],
    ["priya", 2000],
  ]) {
    await admin.ok.post("/tool-calls", {
      user_id,
      tool: "refund_order",
      params: { order_id: `A-${amount}`, amount },
    });
  }
}

test("a shadowed rule is marked in the list, and its form clears the mark as you type", async ({
  page,
  visit,
  workspace,
}) => {
  await workspace.setRules([over("big", 500), over("huge", 5000, "ask")]);
  await visit(EDITOR);
  await expectText(row(page, "huge"), "Never decides");
  await expect.poll(() => row(page, "big").innerText()).not.toContain("Never decides");
  await row(page, "huge").getByText("Never decides").hover();
  await screenshot(page, "findings-list");

  await page.getByRole("link", { name: "huge" }).click();
  const findings = page.getByRole("status", { name: "Findings" });
  await expectText(findings, '"big" comes first and takes all its calls');
  await expectAccessible(page);
  await screenshot(page, "findings-form");
  await field(page, "Value").fill("50");
  await findings.waitFor({ state: "detached" });
});

test("the Save dialog gives the figures, and an example opens in the Simulator against the draft", async ({
  page,
  visit,
  workspace,
}) => {
  await busySample(workspace);
  await visit(EDITOR);
  await page.getByRole("link", { name: "Large refunds" }).click();
  await field(page, "Value").fill("1000");
  await button(page, "Apply").click();
  await button(page, "Save…").click();

  await expectText(region(page, "All calls"), "Some newly allowed");
  await expectText(region(page, "Recent calls"), "2 of 5 would flip 0 newly allowed");
  await expectText(region(page, "Saved tests"), "1 of 6 would fail");
  await expectText(region(page, "Tests that would fail"), "Support cannot refund 900");
  await button(page, "Save anyway").waitFor();
  await expectAccessible(page);
  await screenshot(page, "save-dialog");

  await region(page, "Example calls").getByRole("link", { name: "Open in Simulator" }).first().click();
  await expectText(region(page, "Decision"), /Allowed .* Unsaved draft/);

  await page.getByRole("link", { name: "Replay" }).click();
  await button(page, "Start replay").click();
  await expectText(region(page, "Flipped"), "2");
  await expectText(page.getByRole("table", { name: "Flips by person" }), /Maya .*1 0/);
  await expectAccessible(page);
  await screenshot(page, "replay");

  await page.getByRole("link", { name: "Tests" }).click();
  await page.getByText("6 tests: none fails").waitFor();
  await page.getByText("Unsaved draft").click();
  await page.getByText("6 tests: 1 fails").waitFor();
  await page.getByRole("link", { name: "Agents never delete" }).waitFor();
  await expectAccessible(page);
  await screenshot(page, "policy-tests");
});

test("the Save dialog names a rule that the change shadows, and says that an added rule is off", async ({
  page,
  visit,
  workspace,
}) => {
  await workspace.setRules([
    over("old", 9000),
    over("older", 9500),
    over("huge", 5000, "ask"),
    over("big", 500),
  ]);
  await visit(EDITOR);
  await pickAction(page, "big", "Duplicate");
  await page.getByRole("switch", { name: "Enable big-copy" }).press("Space");
  await pickAction(page, "huge", "Move to bottom");
  await button(page, "Save…").click();
  await expectText(region(page, "Warnings"), /^Warnings Never decides “huge” [^“]*$/);
  await expectText(region(page, "What changes"), "big-copy Switched off. When on: Block");
  await screenshot(page, "save-dialog-warnings");
});

test("Restore runs the saved tests on the revision that it would bring back", async ({
  page,
  visit,
  workspace,
}) => {
  await workspace.setRules([over("big", 5000)]);
  await workspace.setRules([over("big", 500)]);
  await workspace.admin.ok.post("/policy-tests", {
    name: "No 900",
    call: { tool: "refund", params: { amount: 900 } },
    expect: { effect: "block" },
  });
  await visit("/permissions/revisions");
  await button(page, "Restore revision 1").click();
  await expectText(region(page, "Tests that would fail"), "No 900");
  await button(page, "Restore anyway").waitFor();
});

test("a replay of rules that have changed since is out of date, and opens no example under other rules", async ({
  page,
  visit,
  workspace,
}) => {
  await workspace.setRules([over("big", 500)]);
  await workspace.admin.ok.post("/tool-calls", { tool: "refund", params: { amount: 900 } });
  const policy = { version: 1, default: "allow", rules: [] };
  await workspace.admin.ok.post("/replays", { policy });
  await visit("/permissions/replay");
  await page.getByText("Out of date").waitFor();
  await expectText(region(page, "Examples"), /Blocked.*Allowed/);
  expect(await page.getByRole("link", { name: "Open in Simulator" }).count()).toBe(0);

  await workspace.setRules([]);
  await page.reload();
  await page.getByRole("link", { name: "Open in Simulator" }).click();
  await expectText(region(page, "Decision"), "Allowed");
});

test("the Save dialog says when nothing changes, and when a check failed", async ({
  page,
  visit,
  workspace,
}) => {
  await workspace.setRules([over("big", 500), over("huge", 5000)]);
  await visit(EDITOR);
  await pickAction(page, "huge", "Remove");
  await page.route("**/tool-rules/preview", (route) => route.abort(), { times: 1 });
  await button(page, "Save…").click();
  await expectText(region(page, "All calls"), "No effect changes");
  await expectText(region(page, "Recent calls"), "Not checked");
  await button(dialog(page), "Retry").click();
  await expectText(region(page, "Recent calls"), "None yet");
});

test("a simulation and a history row are saved as tests, then edited, exported and deleted", async ({
  page,
  visit,
  workspace,
}) => {
  const { admin } = workspace;
  await workspace.setRules([over("big", 500)]);
  await admin.ok.post("/tool-calls", { tool: "refund", params: { amount: 900, api_key: "sk-live-1" } });

  await visit(`/permissions/simulator?mode=tool-call#user=${admin.id}&tool=get_order`);
  await button(page, "Save as test").click();
  await field(dialog(page), "Name").fill("Reading is fine");
  await button(page, "Save test").click();
  await dialog(page).waitFor({ state: "detached" });

  await page.goto("/tool-history");
  await page.getByRole("main").getByText("refund", { exact: true }).click();
  await button(page, "Save as test").click();
  await expectText(page.getByRole("dialog", { name: "Save as test" }), "Tool History masked api_key");
  await screenshot(page, "save-as-test");
  await button(page, "Save test").click();
  await page.getByRole("dialog", { name: "Save as test" }).waitFor({ state: "detached" });

  await page.goto("/permissions/tests");
  await page.getByText("2 tests: none fails").waitFor();
  await pickAction(page, "Reading is fine", "Edit");
  await dialog(page).locator("label", { hasText: "Ask" }).click();
  await button(page, "Save test").click();
  await expectText(page.getByRole("row").nth(1), /Fails Reading is fine .* Got: Allowed by the default/);

  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export").click()]);
  expect(
    loadPolicyTests(parseYaml(await readFile(await download.path(), "utf8")).value.data).value,
  ).toMatchObject([
    { call: { tool: "get_order" }, expect: { effect: "ask", rule_id: null } },
    { call: { params: { amount: 900 } }, expect: { effect: "block", rule_id: "big" } },
  ]);

  await pickAction(page, "Reading is fine", "Delete");
  await button(dialog(page), "Delete").click();
  await page.getByText("1 test: none fails").waitFor();
});

test("a test saved from the Simulator keeps what a classifier answered", async ({
  page,
  visit,
  workspace,
}) => {
  const classifier = { tool: "current_time" };
  await workspace.setRules(
    [{ id: "timed", effect: "allow", conditions: [{ classifier, op: "exists" }] }],
    "block",
  );
  await visit(`/permissions/simulator?mode=tool-call#user=${workspace.admin.id}&tool=get_order`);
  await button(page, "Save as test").click();
  await button(page, "Save test").click();
  await dialog(page).waitFor({ state: "detached" });
  await page.getByRole("link", { name: "Tests" }).click();
  await expectText(page.getByRole("row").nth(1), /Passes .* Allowed by “timed”/);
});

test("a replay shows its progress until it ends", async ({ page, visit, workspace }) => {
  await workspace.admin.ok.post("/tool-calls", { tool: "refund" });
  await visit("/permissions/replay");
  await page.getByText("No replay yet").waitFor();
  // One call is replayed too quickly to be seen under way.
  await page.route("**/replays/*", async (route) => {
    const replay = await (await route.fetch()).json();
    await route.fulfill({ json: { ...replay, status: "running", done: 1000, total: 4000, report: null } });
  });
  await button(page, "Start replay").click();
  await page.getByText("1,000 of 4,000 calls").waitFor();
  await expect.poll(() => page.getByRole("progressbar").getAttribute("aria-valuenow")).toBe("25");
  await page.unrouteAll({ behavior: "wait" });
  await expectText(region(page, "Unchanged"), "1");
  await button(page, "Delete").click();
  await button(dialog(page), "Delete").click();
  await page.getByText("No replay yet").waitFor();
});

describeWithSharedData("the airline policy", () => {
  test("without one-certificate, the Save dialog shows 6 recorded bookings newly allowed", async ({
    page,
    visit,
    workspace,
  }) => {
    const { rules } = JSON.parse(await readFile(sharedPath("cases/airline.policy.json"), "utf8"));
    await workspace.setRules(rules);
    const calls = (await readFile(sharedPath("data/tau/calls.jsonl"), "utf8"))
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    const bookings = calls.filter(({ tool }) => tool === "book_reservation");
    await Promise.all(
      bookings.map(({ tool, params }) => workspace.admin.ok.post("/tool-calls", { tool, params })),
    );

    await visit(EDITOR);
    await pickAction(page, "one-certificate", "Remove");
    await button(page, "Save…").click();
    await expectText(region(page, "Recent calls"), `6 of ${bookings.length} would flip 6 newly allowed`);
    await expectText(region(page, "Example calls"), /certificate_example.*certificate_example/);
    await screenshot(page, "save-dialog-airline");
  });
});

test("a rule that never matches is marked, and so is a subject that does not exist", async ({
  page,
  visit,
  workspace,
}) => {
  await workspace.setRules([
    { id: "no-rm", effect: "block", as_written: true, targets: [{ tool: "Bash(rm *)" }] },
    { id: "staff", effect: "block", subjects: [{ role: "Member" }] },
  ]);
  await visit(EDITOR);
  await expectText(row(page, "no-rm"), "Never matches");
  await expectText(row(page, "staff"), "Unknown role");
  await page.getByRole("link", { name: "no-rm" }).click();
  await expectText(page.getByRole("status", { name: "Findings" }), "test its arguments in a condition");
  await screenshot(page, "findings-never-matches");
});

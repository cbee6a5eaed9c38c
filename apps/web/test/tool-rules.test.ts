import { readFile } from "node:fs/promises";
import { OPERATORS } from "@rulebench/policy-core";
import { parsePolicy } from "@rulebench/policy-core/yaml";
import { describe, expect } from "vitest";
import {
  browserTests,
  button,
  choose,
  expectAccessible,
  expectText,
  field,
  pickAction,
  screenshot,
} from "./support/browser.js";
import { addSupportTeam } from "./support/support-team.js";

const { test } = browserTests();

const EDITOR = "/permissions/rules";
const rule = (id, rest = {}) => ({ id, effect: "block", targets: [{ tool: `${id}_*` }], ...rest });
const THREE = [rule("alpha"), rule("beta", { effect: "ask" }), rule("gamma", { effect: "allow" })];

const rows = (page) => page.getByRole("list", { name: "Tool rules" }).getByRole("listitem");
const expectOrder = (page, ...titles) =>
  expect.poll(() => rows(page).getByRole("link").allInnerTexts()).toEqual(titles);
const saveBar = (page) => page.getByRole("region", { name: "Unsaved changes" });
const part = (page, name) => page.getByRole("group", { name, exact: true });
const savedPolicy = async ({ admin }) => (await admin.ok.get("/tool-rules")).policy;

async function save(page) {
  await button(page, "Save…").click();
  await button(page.getByRole("dialog"), "Save").click();
  await saveBar(page).waitFor({ state: "detached" });
}

async function setReason(page, title, reason) {
  await page.getByRole("link", { name: title }).click();
  await field(page, "Reason").fill(reason);
  await button(page, "Apply").click();
}

describe("the form", () => {
  test("builds targets, subjects, sources and conditions, and reads the rule back", async ({
    page,
    visit,
    workspace,
  }) => {
    const { agent } = await addSupportTeam(workspace);
    await visit(EDITOR);
    await page.getByText("No tool rules yet").waitFor();
    await button(page, "Add rule").click();
    await field(page, "Name").fill("Large refunds");
    await field(page, "Reason").fill("Finance handles these.");

    await button(page, "Add tool or pack").click();
    await choose(field(page, "Tool"), /refund_charge/);
    await button(page, "Add group, role, person or agent").click();
    await choose(field(page, "Group"), "support");
    await button(page, "and…").click();
    await choose(field(page, "Kind").last(), "Agent");
    await choose(field(page, "Agent"), "Support Bot");
    await part(page, "Sources").getByText("Subagent").click();

    await button(page, "Add condition").click();
    await choose(field(page, "Parameter"), /^amount number In dollars/);
    await expect.poll(() => field(page, "Compare with").inputValue()).toBe("Number");
    await field(page, "Value").fill("500");
    await choose(field(page, "Operator"), "is over");
    await page.getByLabel("Required").check();

    const sentence =
      "Block refund_charge in stripe for agent Support Bot acting for group support, from Subagent, when amount is over 500 (required).";
    await expectText(page.getByLabel("The rule in words"), sentence);
    await expectAccessible(page);
    await screenshot(page, "rule-form");
    await button(page.getByRole("dialog"), "Add rule").click();
    await expectText(rows(page), sentence);
    expect((await savedPolicy(workspace)).rules).toEqual([]);

    await save(page);
    expect((await savedPolicy(workspace)).rules).toEqual([
      {
        id: "large-refunds",
        name: "Large refunds",
        effect: "block",
        reason: "Finance handles these.",
        targets: [{ pack: "stripe", tool: "refund_charge" }],
        subjects: [{ group: "support", agent: agent.id }],
        sources: ["subagent"],
        conditions: [{ path: "amount", op: "gt", value: 500, required: true }],
      },
    ]);
  });

  test("builds commands, a user's attribute and both kinds of classifier", async ({
    page,
    visit,
    workspace,
  }) => {
    await addSupportTeam(workspace);
    const judged = await workspace.admin.ok.post("/rules", { statement: "Never promise a refund." });
    await workspace.setRules([{ id: "all", effect: "ask" }]);
    await visit(`${EDITOR}?rule=all`);
    for (const name of ["Add condition", "Add condition", "Ask a classifier tool", "Ask a judged rule"])
      await button(page, name).click();
    const [command, limit, byTool, byRule] = [1, 2, 3, 4].map((number) => part(page, `Condition ${number}`));

    await choose(field(command, "Operator"), "runs the command");
    await field(command, "Parameter").fill("line");
    await field(command, "Values").pressSequentially("git push\nrm\n");
    await choose(field(command, "How many must match"), "Any command");

    await choose(field(limit, "Parameter"), /^amount/);
    await choose(field(limit, "Operator"), "is at most");
    await choose(field(limit, "Compare with"), "User's attribute");
    await choose(field(limit, "Attribute"), "refund_limit");
    await limit.getByLabel("Not").check();

    await choose(field(byTool, "Classifier tool"), /^search stripe/);
    await button(byTool, "Map an input").click();
    await choose(field(byTool, "Input 1"), /^query/);
    await choose(field(byTool, "Path for input 1"), /^body/);
    await button(byTool, "Map an input").click();
    await field(byTool, "Input 2").fill("who");
    await choose(field(byTool, "Source of input 2"), "gets who calls");
    await field(byTool, "Path in the answer").fill("flagged");
    await choose(field(byTool, "Compare with"), "True or false");

    await choose(field(byRule, "Judged rule"), "Never promise a refund.");
    await expectAccessible(page);
    await screenshot(page, "rule-form-conditions");
    await button(page, "Apply").click();
    await save(page);
    expect((await savedPolicy(workspace)).rules[0].conditions).toEqual([
      { path: "line", op: "command", value: ["git push", "rm"], match: "any" },
      { path: "amount", op: "lte", value_from: "user.attributes.refund_limit", not: true },
      {
        classifier: {
          tool: "search",
          pack: "stripe",
          input: { query: "body", who: { value_from: "user.id" } },
        },
        path: "flagged",
        op: "eq",
        value: true,
      },
      { classifier: { rule: judged.id }, op: "eq", value: "DENY" },
    ]);
  });

  test("shows a condition of every operator, and keeps each as it was when another is removed", async ({
    page,
    visit,
    workspace,
  }) => {
    const conditions = [
      ...["gt", "gte", "lt", "lte"].map((op, index) => ({ op, value: index - 0.5 })),
      ...["contains", "starts_with", "ends_with", "glob", "matches"].map((op) => ({
        op,
        value: " a",
        ignore_case: true,
      })),
      { op: "eq", value_from: "user.id" },
      { op: "in", value: [1, 2], path: "a[*]", match: { at_least: 2 } },
      { op: "exists", not: true },
      { op: "path_within", value: ["/srv/a, b"] },
      { op: "host_in", value: ["*.example.com"] },
      { op: "command", value: ["ls"], match: "all" },
      { op: "command_like", value: ["git * main"], match: "any" },
      { op: "path_like", value: ["/src/**"] },
      { op: "mentioned_in", value: ["user_messages"] },
    ].map((condition) => ({ path: "a", ...condition }));
    expect(conditions.map(({ op }) => op).sort()).toEqual([...OPERATORS].sort());
    await workspace.setRules([rule("all", { conditions })]);

    await visit(`${EDITOR}?rule=all`);
    await button(page, "Remove condition 1").click();
    await expect.poll(() => field(part(page, "Condition 1"), "Value").inputValue()).toBe("0.5");
    await expectText(part(page, "Condition 12"), "/srv/a, b");
    await field(part(page, "Condition 13"), "Values").pressSequentially("example.org\n");
    await button(page, "Apply").click();
    await save(page);
    conditions[13].value.push("example.org");
    expect((await savedPolicy(workspace)).rules[0].conditions).toEqual(conditions.slice(1));
  });

  test("keeps what was typed when the operator changes, and says what is left out", async ({
    page,
    visit,
    workspace,
  }) => {
    const list = { path: "plan", op: "in", value: ["500", "gold"], required: true, ignore_case: true };
    const folders = { path: "file", op: "path_within", value: ["/srv"], ignore_case: true };
    const pattern = { path: "id", op: "matches", value: String.raw`^INV-\d+$` };
    await workspace.setRules([rule("kept", { conditions: [list, folders, pattern] })]);
    await visit(`${EDITOR}?rule=kept`);
    const first = part(page, "Condition 1");
    await choose(field(first, "Operator"), "is over");
    await expect.poll(() => field(first, "Value").inputValue()).toBe("500");
    await expectText(first, "Left out, unless you switch back: gold");
    await screenshot(page, "rule-form-left-out");
    await choose(field(first, "Operator"), "is present");
    await choose(field(first, "Operator"), "is one of");
    await part(page, "Condition 2").getByLabel("Not", { exact: true }).check();
    await button(page, "Apply").click();
    await page.getByText(String.raw`^INV-\d+$`).first().waitFor();
    await save(page);
    expect((await savedPolicy(workspace)).rules[0].conditions).toEqual([
      list,
      { ...folders, not: true },
      pattern,
    ]);
  });

  test("builds a rule on files that asks when it is unsure", async ({ page, visit, workspace }) => {
    await workspace.setRules([{ id: "keys", effect: "block" }]);
    await visit(`${EDITOR}?rule=keys`);
    await button(page, "Check the files touched").click();
    await field(page, "Values").pressSequentially("~/.ssh/\n");
    await choose(field(page, "How many must match"), "Any file");
    await choose(field(page, "If a condition is unknown"), "Ask");
    await expectAccessible(page);
    await screenshot(page, "rule-form-files");
    await button(page.getByRole("dialog"), "Apply").click();

    await save(page);
    expect((await savedPolicy(workspace)).rules).toMatchObject([
      {
        if_unknown: "ask",
        conditions: [
          { files: ["read", "write", "delete"], op: "path_like", value: ["~/.ssh/"], match: "any" },
        ],
      },
    ]);
  });

  test("marks each problem on its field, and asks before typing is lost", async ({
    page,
    visit,
    workspace,
  }) => {
    await workspace.setRules(THREE);
    await visit(`${EDITOR}?rule=alpha`);
    await field(page, "Id").fill("beta");
    await page.getByText("Another rule has this id.").waitFor();
    await button(page, "Add tool or pack").click();
    await button(page, "Add condition").click();
    await choose(field(page, "Operator"), "matches the pattern");
    await field(page, "Value").fill("(open");
    await expect.poll(() => field(page, "Value").getAttribute("aria-invalid")).toBe("true");
    await expect.poll(() => page.getByText("Choose a parameter.").count()).toBe(0);

    await button(page, "Apply").click();
    await page.getByText("Choose a parameter.").waitFor();
    await page.getByText("Name a tool or a pack").waitFor();
    await screenshot(page, "rule-form-problems");
    await button(page, "Cancel").click();
    await button(page, "Keep editing").click();
    await expect.poll(() => field(page, "Value").inputValue()).toBe("(open");
    await button(page, "Cancel").click();
    await button(page, "Discard").click();
    await page.getByRole("dialog").first().waitFor({ state: "detached" });
    await expect.poll(() => saveBar(page).count()).toBe(0);
  });
});

describe("the list", () => {
  test("is reordered by keyboard and by dragging, and saved with its switches and default", async ({
    page,
    visit,
    workspace,
  }) => {
    await workspace.setRules(THREE);
    await visit(EDITOR);
    await button(page, "Reorder alpha").focus();
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("ArrowDown");
    await expectOrder(page, "beta", "gamma", "alpha");
    await page.getByText("alpha is now rule 3.").waitFor();

    await button(page, "Reorder gamma").hover();
    await page.mouse.down();
    const top = await button(page, "Reorder beta").boundingBox();
    await page.mouse.move(top.x + 10, top.y + 5, { steps: 8 });
    await page.getByText("over droppable area beta").waitFor();
    await page.mouse.up();
    await expectOrder(page, "gamma", "beta", "alpha");

    await page.getByRole("switch", { name: "Enable beta" }).press("Space");
    await page
      .getByRole("radiogroup", { name: "Workspace default" })
      .getByRole("radio", { name: "Ask" })
      .press("Space");
    await expectText(saveBar(page), "4 unsaved changes");
    await expectAccessible(page);
    await screenshot(page, "rules");
    await save(page);
    expect(await savedPolicy(workspace)).toEqual({
      version: 1,
      default: "ask",
      rules: [THREE[2], { ...THREE[1], enabled: false }, THREE[0]],
    });
  });

  test("keeps unsaved changes through a reload and in another tab, until they are discarded", async ({
    page,
    visit,
    workspace,
  }) => {
    await workspace.setRules(THREE);
    await visit(EDITOR);
    await pickAction(page, "beta", "Duplicate");
    await page.reload();
    await expectOrder(page, "alpha", "beta", "beta-copy", "gamma");
    const other = await page.context().newPage();
    await other.goto(EDITOR);
    await pickAction(other, "alpha", "Remove");
    await expectOrder(page, "beta", "beta-copy", "gamma");

    await button(page, "Discard").click();
    await button(page.getByRole("dialog"), "Discard").click();
    await expectOrder(other, "alpha", "beta", "gamma");
  });

  test("draws only the rows in view of 1,000 rules, and finds any of them", async ({
    page,
    visit,
    workspace,
  }) => {
    await workspace.setRules(Array.from({ length: 1000 }, (_, index) => rule(`r${index + 1}`)));
    await visit(EDITOR);
    await button(page, "Reorder r1").press("End");
    await expectText(rows(page).last(), /^1000 Block r1 /);
    await expect.poll(() => rows(page).count()).toBeLessThan(40);
    await page.keyboard.press("ArrowUp");
    await page.getByText("r1 is now rule 999.").waitFor();

    await page.getByRole("searchbox").fill("r777_delete");
    await expectOrder(page, "r777");
    await page.waitForURL("**/rules?search=r777_delete");
    await page.getByRole("link", { name: "r777" }).click();
    await field(page, "Position").fill("1");
    await button(page, "Apply").click();
    await expectText(rows(page), /^1 Block r777 Moved/);
  });

  test("says so when the browser cannot keep a draft, which can still be saved", async ({
    page,
    visit,
    workspace,
  }) => {
    await workspace.setRules(THREE);
    await visit(EDITOR);
    await page.evaluate(() => {
      for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
          localStorage.setItem(`filler-${size}`, "x".repeat(size));
        } catch {
          // Too large for the room that is left: try half.
        }
      }
    });
    await pickAction(page, "gamma", "Move to top");
    await expectText(saveBar(page), "save before you close the tab");
    await save(page);
    expect((await savedPolicy(workspace)).rules[0].id).toBe("gamma");
  });

  test("says so when a link names a rule that is gone", async ({ page, visit }) => {
    await visit(`${EDITOR}?rule=gone`);
    await expectText(page.getByRole("alert"), "No rule here has the id “gone”");
  });
});

describe("a stale save", () => {
  test("overwrites nothing, and a merge keeps both people's work", async ({ page, visit, workspace }) => {
    await workspace.setRules(THREE);
    await visit(EDITOR);
    await setReason(page, "alpha", "Mine alone.");
    await setReason(page, "beta", "Mine.");
    await button(page, "Save…").click();
    const theirs = [THREE[0], { ...THREE[1], reason: "Theirs." }, THREE[2], rule("delta")];
    await workspace.setRules(theirs);
    await button(page.getByRole("dialog"), "Save").click();

    await expectText(page.getByRole("dialog"), /changed while you were editing.*Added delta/);
    expect((await savedPolicy(workspace)).rules).toEqual(theirs);
    await expect.poll(() => button(page, "Merge into my draft").isDisabled()).toBe(true);
    await page.getByRole("radio", { name: "Keep mine" }).check();
    await expectAccessible(page);
    await screenshot(page, "merge");
    await button(page, "Merge into my draft").click();
    await save(page);
    const reasons = (await savedPolicy(workspace)).rules.map(({ id, reason }) => reason ?? id);
    expect(reasons).toEqual(["Mine alone.", "Mine.", "gamma", "delta"]);
  });

  test("is avoided when the other save arrives while the form is open", async ({
    page,
    visit,
    workspace,
  }) => {
    await workspace.setRules(THREE);
    await visit(`${EDITOR}?rule=alpha`);
    await field(page, "Reason").fill("Mine.");
    await workspace.setRules([rule("alpha", { name: "Renamed" })]);
    await page.evaluate(() => window.dispatchEvent(new Event("visibilitychange")));
    await page.getByText("The form now has their Name.").waitFor();
    await button(page, "Apply").click();
    await save(page);
    expect((await savedPolicy(workspace)).rules).toEqual([
      rule("alpha", { name: "Renamed", reason: "Mine." }),
    ]);
  });

  test("two tabs that each add an unnamed rule get two rules", async ({ page, visit }) => {
    await visit(`${EDITOR}?add=rule`);
    const other = await page.context().newPage();
    await other.goto(`${EDITOR}?add=rule`);
    await field(page, "Reason").fill("First.");
    await field(other, "Reason").fill("Second.");
    await button(page.getByRole("dialog"), "Add rule").click();
    await other.getByPlaceholder("rule-2").waitFor();
    await button(other.getByRole("dialog"), "Add rule").click();
    await expectOrder(page, "rule", "rule-2");
  });
});

test("YAML is imported with its problems by line, and exported as it was", async ({
  page,
  visit,
  workspace,
}) => {
  const yaml = "version: 1\ndefault: Allow\nrules:\n  - id: remboursé\n    effect: BLOCK\n";
  const upload = (text) =>
    page
      .locator("input[type=file]")
      .setInputFiles({ name: "policy.yaml", mimeType: "text/yaml", buffer: Buffer.from(text) });
  await visit(EDITOR);
  await button(page, "Import").click();
  await upload(Buffer.from(yaml, "latin1"));
  await page.getByText("policy.yaml is not saved as UTF-8 text.").waitFor();
  await upload(yaml.replace("BLOCK", "blok"));
  await expectText(page.getByRole("dialog"), /Line 5, column \d+ .*Did you mean "block"/);
  await expect.poll(() => button(page, "Replace my draft").isDisabled()).toBe(true);
  await expectAccessible(page);
  await screenshot(page, "import");

  await upload(`\uFEFF${yaml.replaceAll("\n", "\r\n")}`);
  await button(page, "Replace my draft").click();
  await save(page);
  const policy = { version: 1, default: "allow", rules: [{ id: "remboursé", effect: "block" }] };
  expect(await savedPolicy(workspace)).toEqual(policy);

  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export").click()]);
  expect(download.suggestedFilename()).toBe("tool-rules.yaml");
  expect(parsePolicy(await readFile(await download.path(), "utf8")).value).toEqual(policy);
});

test("revisions show who changed what, and one is restored without undoing an unseen save", async ({
  page,
  visit,
  workspace,
}) => {
  await workspace.setRules(THREE);
  await visit(EDITOR, await workspace.addMember({ name: "Omar", role: "admin" }));
  await setReason(page, "beta", "Ask first.");
  await pickAction(page, "gamma", "Remove");
  await button(page, "Save…").click();
  await field(page, "Note (optional)").fill("After the audit");
  await screenshot(page, "save");
  await button(page.getByRole("dialog"), "Save").click();

  await page.getByRole("link", { name: "Revisions" }).click();
  await expectText(
    page.getByRole("row").nth(1),
    /^2 Edited beta · Removed gamma After the audit Omar .* In force/,
  );
  await expectAccessible(page);
  await screenshot(page, "revisions");
  await button(page, "View revision 2").click();
  await expectText(page.getByRole("dialog"), "Reason was: (none) Now: Ask first.");
  await page.keyboard.press("Escape");

  await button(page, "Restore revision 1").click();
  await expectText(page.getByRole("dialog"), "Added gamma");
  await workspace.setRules([rule("unseen")]);
  await button(page, "Restore").click();
  await expectText(page.getByRole("dialog"), /Removed unseen.*nothing was restored/);
  await button(page, "Restore").click();
  await expectText(page.getByRole("row").nth(1), /^4 .*Restored revision 1 Omar/);
  expect((await savedPolicy(workspace)).rules).toEqual(THREE);
});

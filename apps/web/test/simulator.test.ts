import { afterAll, describe, expect } from "vitest";
import { startLoopbackServer } from "../../../test/support/loopback-server.js";
import { simulatorLink } from "../src/simulator/simulator-link.js";
import {
  browserTests,
  button,
  choose,
  expectAccessible,
  expectText,
  field,
  screenshot,
} from "./support/browser.js";
import { addSupportTeam } from "./support/support-team.js";

const backend = await startLoopbackServer(() => ({ risk: 0.9 }));
afterAll(backend.close);
const { test, server } = browserTests({ env: { RULEBENCH_OUTBOUND_HOSTS: backend.host } });

const TOOL_CALL = "/permissions/simulator?mode=tool-call";
const refunds = [{ pack: "stripe", tool: "refund_*" }];
const RULES = [
  { id: "no-mail", effect: "block", targets: [{ pack: "mail" }] },
  { id: "finance", effect: "allow", targets: refunds, subjects: [{ group: "finance" }] },
  { id: "workflows", effect: "allow", targets: refunds, sources: ["workflow"] },
  { id: "switched-off", effect: "allow", enabled: false },
  {
    id: "small",
    effect: "allow",
    targets: refunds,
    conditions: [
      { path: "currency", op: "eq", value: "usd" },
      { path: "amount", op: "lte", value_from: "user.attributes.refund_limit" },
    ],
  },
  {
    id: "agents",
    name: "Refunds by agents",
    effect: "block",
    reason: "A person makes large refunds.",
    targets: refunds,
    subjects: [{ agent: "*" }],
  },
  { id: "people", effect: "ask", targets: refunds },
];
const REFUND = { user: "mina", tool: "refund_charge", params: { amount: 900, currency: "usd" } };

const decision = (page) => page.getByRole("region", { name: "Decision" });
const trace = (page) => page.getByRole("region", { name: "Evaluation trace" });
const entry = (page, title) =>
  trace(page).locator("ol > li", { has: page.getByRole("link", { name: title, exact: true }) });
const expectValue = (page, label, value) => expect.poll(() => field(page, label).inputValue()).toBe(value);

async function setUp(workspace, rules = RULES) {
  const team = await addSupportTeam(workspace);
  await workspace.setRules(rules, "block");
  return team;
}

test("the seven steps lead to a decision, with each status and each reason for a skip", async ({
  page,
  visit,
  workspace,
}) => {
  await setUp(workspace);
  await visit("/members");
  await page.getByRole("link", { name: "Permissions" }).click();
  await page.getByRole("link", { name: "Simulator" }).click();
  await page.getByRole("radio", { name: "Resource access", checked: true }).waitFor({ state: "attached" });
  await page.getByText("Tool call", { exact: true }).click();

  await choose(field(page, "User"), "Mina");
  await screenshot(page, "simulator-empty");

  await expectValue(page, "Agent (optional)", "None");
  await choose(field(page, "Agent (optional)"), "Support Bot");
  await expectValue(page, "Source", "Subagent");

  await field(page, "Tool").pressSequentially("ref");
  await page.getByRole("option", { name: "refund_charge" }).waitFor();
  await expectAccessible(page);
  await page.keyboard.press("Tab");
  await expectValue(page, "Tool", "refund_charge");
  await expectValue(page, "Tool pack", "stripe");

  await field(page, "Source").click();
  await expectText(page.getByRole("option"), "Chat Subagent MCP Workflow Direct");
  await page.getByRole("option", { name: "MCP" }).click();

  await button(page, "Fill from tool").click();
  await expectText(
    field(page, "Params JSON"),
    '{ "amount": 1, "currency": "usd", "items": [ { "sku": "example" } ] }',
  );
  await field(page, "Params JSON").fill(JSON.stringify(REFUND.params));

  await button(page, "Evaluate").click();
  await expectText(
    decision(page),
    /^Blocked Decided by rule Refunds by agents .*A person makes large refunds\./,
  );
  await expectText(
    decision(page),
    "Role member Groups 2 groups Tool pack stripe Made by an agent Yes, Support Bot",
  );
  await expectText(entry(page, "no-mail"), /Target does not match.* Skipped/);
  await expectText(entry(page, "finance"), /Subject does not match the caller.* Skipped/);
  await expectText(entry(page, "workflows"), /Source is not in the rule's sources.* Skipped/);
  await expectText(
    entry(page, "small"),
    'A condition did not match Skipped Matched currency is "usd" Found "usd" Not matched amount is at most user.attributes.refund_limit (here 200) Found 900',
  );
  await expectText(entry(page, "Refunds by agents"), "Matched · chain stops here");
  await expectText(entry(page, "people"), "A rule higher in the list already decided Not evaluated");
  await expect.poll(() => trace(page).innerText()).not.toContain("switched-off");
  expect((await workspace.admin.ok.get("/tool-calls")).items).toEqual([]);
  await expectAccessible(page);
  await screenshot(page, "simulator");

  await trace(page).getByRole("link", { name: "small" }).click();
  await expectValue(page, "Id", "small");
  await page.goBack();
  await choose(field(page, "Agent (optional)"), "None");
  await expectText(page.getByRole("status"), "Out of date");
  await button(page, "Evaluate").click();
  await expectText(decision(page), /^Needs approval Decided by rule people .*Made by an agent No/);
});

describe("the form", () => {
  test("names what is missing, and marks bad JSON in place", async ({ page, visit, workspace }) => {
    await setUp(workspace);
    await visit(TOOL_CALL);
    await field(page, "Params JSON").fill('{\n"amount": 5,\n}');
    await button(page, "Evaluate").click();
    await expectText(
      page.getByRole("region", { name: "Call" }),
      /Choose the person.*Name the tool.*Not valid JSON.*line 3/,
    );
    await page.locator(".cm-lintPoint-error, .cm-lintRange-error").waitFor({ state: "attached" });
    await screenshot(page, "simulator-errors");
    await field(page, "Params JSON").fill("[5]");
    await page.getByText("This must be a JSON object").waitFor();
    await expect.poll(() => decision(page).count()).toBe(0);
  });

  test("takes the first match on Tab, and changes nothing in a field that is only passed through", async ({
    page,
    visit,
    workspace,
  }) => {
    await setUp(workspace);
    await visit(simulatorLink(REFUND));
    await decision(page).waitFor();
    await field(page, "User").focus();
    await page.keyboard.press("Tab");
    await page.keyboard.type("supp");
    await page.getByRole("option", { name: "Support Bot" }).waitFor();
    await page.keyboard.press("Tab");
    await expectValue(page, "Agent (optional)", "Support Bot");
    await expectValue(page, "User", "Mina");
  });

  test("asks for the pack of a tool that two packs have, and drops a pack that no longer fits", async ({
    page,
    visit,
    workspace,
  }) => {
    await setUp(workspace);
    await visit(simulatorLink({ user: "mina", tool: "search" }));
    await expectText(page.getByRole("alert"), /could not be evaluated.*(mail.*stripe|stripe.*mail)/);
    await button(page, "Fill from tool").click();
    await page.getByText("More than one pack has this tool").waitFor();

    await choose(field(page, "Tool"), "search stripe");
    await button(page, "Evaluate").click();
    await expectText(decision(page), /^Blocked Decided by the workspace default/);
    await field(page, "Tool").fill("send_email");
    await expectValue(page, "Tool pack", "");
    await page.keyboard.press("Enter");
    await expectText(decision(page), /Decided by rule no-mail .*Tool pack mail/);
  });
});

describe("the result", () => {
  test("follows the rules as they are saved at each Evaluate", async ({ page, visit, workspace }) => {
    await setUp(workspace);
    await visit(simulatorLink(REFUND));
    await expectText(decision(page), /^Needs approval .*Revision 1/);
    await workspace.setRules([{ id: "new", name: "Just saved", effect: "allow" }]);
    await field(page, "Params JSON").press("Control+Enter");
    await expectText(decision(page), /^Allowed Decided by rule Just saved .*Revision 2/);
  });

  test("runs a classifier once, for anyone and for a draft too, but runs no tool and records nothing", async ({
    page,
    visit,
    workspace,
  }) => {
    const tools = ["score", "pay"].map((name) => ({ name, request: { method: "POST", path: `/${name}` } }));
    await workspace.admin.ok.post("/packs", {
      name: "bank",
      connection: { kind: "custom_api", base_url: backend.url },
      tools,
    });
    const conditions = [{ classifier: { tool: "score" }, path: "risk", op: "lt", value: 0.95 }];
    await workspace.setRules([{ id: "safe", effect: "allow", conditions }], "block");

    await visit(simulatorLink({ user: "admin", tool: "pay" }));
    await expectText(entry(page, "safe"), 'Classifier returned {"risk":0.9}');
    await expectText(decision(page), /^Allowed/);
    await page.evaluate(() => window.dispatchEvent(new Event("visibilitychange")));

    await page.goto(simulatorLink({ user: { id: "guest", role: "guest", groups: [] }, tool: "pay" }));
    await expectText(decision(page), /^Allowed.*Role guest/);

    await page.getByRole("link", { name: "Tool rules" }).click();
    await page
      .getByRole("radiogroup", { name: "Workspace default" })
      .locator("label", { hasText: "Ask" })
      .click();
    await page.getByRole("link", { name: "Try in Simulator" }).waitFor();
    await page.goto(simulatorLink({ user: "admin", tool: "pay", draft: true }));
    await expectText(decision(page), /^Allowed.*Unsaved draft/);
    await expectText(entry(page, "safe"), 'Classifier returned {"risk":0.9}');
    expect(backend.requests.map(({ url }) => url)).toEqual(["/score", "/score", "/score"]);
    expect((await workspace.admin.ok.get("/tool-calls")).items).toEqual([]);
  });

  test("says why a value of the wrong type did not get a call allowed", async ({
    page,
    visit,
    workspace,
  }) => {
    await setUp(workspace);
    await visit(simulatorLink({ ...REFUND, params: { amount: "50", currency: "usd" } }));
    await expectText(decision(page), /small.* was skipped because a condition is unknown/);
    await expectText(entry(page, "small"), /Unknown amount is at most .* Found "50"/);
    await screenshot(page, "simulator-unknown");
  });

  test("evaluates a tool that is not in the catalog, and offers the nearest name", async ({
    page,
    visit,
    workspace,
  }) => {
    await setUp(workspace);
    await visit(simulatorLink({ ...REFUND, tool: "refund_chrage" }));
    await expectText(decision(page), /workspace default .*Tool pack None/);
    await expectText(page.getByRole("note"), /not in the catalog.*Did you mean refund_charge/);
    await button(page, "refund_charge").click();
    await expectText(decision(page), /^Needs approval .*Tool pack stripe/);
  });

  test("shows names that look like HTML as text", async ({ page, visit, workspace }) => {
    const markup = "<img src=x onerror=alert(1)>";
    await workspace.addMember({ id: markup, name: markup, groups: [markup] });
    const conditions = [{ path: "note", op: "eq", value: markup }];
    await workspace.setRules([
      { id: markup, effect: "block", reason: markup, subjects: [{ group: markup }], conditions },
    ]);
    await visit(simulatorLink({ user: markup, tool: markup, params: { note: markup } }));
    await expectText(decision(page), `Decided by rule ${markup}`);
    await expectText(trace(page), `Found "${markup}"`);
    await expect.poll(() => page.locator("img[src=x]").count()).toBe(0);
    await decision(page).getByRole("link").click();
    await expectText(page.getByLabel("The rule in words"), `for group ${markup}`);
    await expect.poll(() => page.locator("img[src=x]").count()).toBe(0);
  });

  test("lists every one of 1,000 rules, or only those that were tried for the tool", async ({
    page,
    visit,
    workspace,
  }) => {
    const others = Array.from({ length: 999 }, (_, index) => ({
      id: `r${index}`,
      effect: "block",
      targets: [{ tool: `t${index}` }],
    }));
    await setUp(workspace, others.toSpliced(500, 0, { id: "mine", effect: "allow" }));
    await visit(simulatorLink(REFUND));
    await expect.poll(() => page.locator("ol > li").count()).toBe(1000);
    await page.getByLabel("Only rules tried for this tool").check();
    await expectText(page.locator("ol > li"), /^501 mine .*chain stops here$/);
  });
});

describe("a link", () => {
  test("brings another admin, through sign-in, to the same result", async ({ page, visit, workspace }) => {
    const { agent } = await setUp(workspace);
    await visit(simulatorLink({ ...REFUND, agent: agent.id, source: "direct", cwd: "/srv" }));
    await button(page, "Copy link").click();
    await button(page, "Copied").waitFor();
    const link = await page.evaluate(() => navigator.clipboard.readText());

    await page.context().clearCookies();
    await page.goto("about:blank");
    await visit(link, (await server.workspace("Another")).admin);
    await page.getByText("This page belongs to another workspace").waitFor();
    await field(page, "Key").fill((await workspace.addMember({ name: "Omar", role: "admin" })).key);
    await page.keyboard.press("Enter");
    await expectText(decision(page), "Decided by rule Refunds by agents");
    await expectValue(page, "Source", "Direct");
    await expectValue(page, "Working folder", "/srv");
  });

  test("may describe someone who is not a member, and name the values that were masked", async ({
    page,
    visit,
    workspace,
  }) => {
    await setUp(workspace);
    const user = { id: "customer-7", role: "guest", groups: ["finance"] };
    await visit(simulatorLink({ ...REFUND, user, params: { card: "[masked]" }, masked: ["card"] }));
    await expectText(
      decision(page),
      /^Allowed Decided by rule finance .*Role guest Groups 1 group Tool pack stripe/,
    );
    await expectText(page.getByRole("note"), /were masked.*: card/);
  });

  test("is refused to a member, and shows another workspace nothing", async ({ page, visit, workspace }) => {
    const { mina } = await setUp(workspace);
    await visit(simulatorLink(REFUND), mina);
    await page.getByText("Not permitted").waitFor();
    const asked = await page.request.post("/api/v1/simulator/tool-call", {
      data: { user_id: "mina", tool: "refund_charge" },
    });
    expect(asked.status()).toBe(403);

    await page.context().clearCookies();
    await page.goto("about:blank");
    await visit(simulatorLink(REFUND), (await server.workspace()).admin);
    await expectText(page.getByRole("alert"), 'There is no member "mina" in this workspace');
    await page.getByRole("link", { name: "Tool rules" }).click();
    await page.getByText("No tool rules yet").waitFor();
    const pinned = await page.request.get("/api/v1/tool-rules", {
      headers: { "x-rulebench-workspace": workspace.id },
    });
    expect(pinned.status()).toBe(401);
  });
});

test("unsaved rules decide only when they are asked to", async ({ page, visit, workspace }) => {
  await setUp(workspace);
  await visit("/permissions/rules");
  await page.getByRole("switch", { name: "Enable switched-off" }).press("Space");
  await page.getByRole("link", { name: "Try in Simulator" }).click();
  await field(page, "User").click();
  await page.getByRole("option", { name: "Mina" }).waitFor();
  await page.keyboard.type("min");
  await page.keyboard.press("Enter");
  await field(page, "Tool").fill("refund_charge");
  await page.keyboard.press("Enter");
  await expectText(decision(page), /^Allowed Decided by rule switched-off .*Unsaved draft/);
  await page.getByRole("link", { name: "Tool rules (unsaved)" }).waitFor();
  await screenshot(page, "simulator-draft");

  await page.getByLabel("Use my unsaved rules").uncheck();
  await button(page, "Evaluate").click();
  await expectText(decision(page), /^Needs approval .*Revision 1/);
});

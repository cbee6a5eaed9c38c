import { describe, expect } from "vitest";
import { callerWith } from "../../../test/support/api-client.js";
import {
  browserTests,
  button,
  choose,
  expectAccessible,
  expectText,
  pickAction,
  screenshot,
} from "./support/browser.js";

const { test, server } = browserTests();

const MARKUP = '<img src=x onerror="alert(1)">';
const account = (page) => page.getByRole("navigation", { name: "Main" }).getByRole("button").last();

describe("signing in", () => {
  test("a link signs its member in once", async ({ page, workspace }) => {
    const { path } = await workspace.admin.ok.post("/members/admin/sign-in-link");
    await page.goto(path);
    await page.getByRole("heading", { name: "Permissions" }).waitFor();
    expect(page.url()).not.toContain("token");

    await account(page).click();
    await expectAccessible(page);
    await page.getByRole("menuitem", { name: "Sign out" }).click();
    await page.getByRole("heading", { name: "Sign in" }).waitFor();
    await page.goto(path);
    await expectText(page.getByRole("alert"), "used or has expired");
    await expectAccessible(page);
    await screenshot(page, "sign-in");
  });

  test("a key signs in at the address that was asked for, and a wrong one says why not", async ({
    page,
    workspace,
  }) => {
    await page.goto("/members?search=adm");
    await page.getByLabel("Key", { exact: true }).fill("rbk_wrong");
    await page.keyboard.press("Enter");
    await expectText(page.getByRole("alert"), "not known");

    await page.getByLabel("Key", { exact: true }).fill(` ${workspace.admin.key} `);
    await page.keyboard.press("Enter");
    await expect.poll(() => page.getByRole("searchbox").inputValue()).toBe("adm");
  });

  test("a sign-in that has ended brings the form back", async ({ page, visit, workspace }) => {
    const other = await workspace.addMember({ role: "admin" });
    await visit("/groups", other);
    await page.getByText("No groups yet").waitFor();
    await workspace.admin.ok.delete(`/members/${other.id}`);
    await page.getByRole("heading", { name: "Sign in" }).waitFor();
  });

  test("a member who is not an admin is refused by each admin page, and is offered none", async ({
    page,
    visit,
    workspace,
  }) => {
    await visit("/members", await workspace.addMember());
    for (const path of [
      "/members",
      "/groups",
      "/keys",
      "/workspaces",
      "/permissions",
      "/permissions/simulator",
      "/permissions/revisions",
    ]) {
      await page.goto(path);
      await page.getByText("Not permitted").waitFor();
    }
    await expect.poll(() => page.getByRole("link", { name: /Permissions|Members|Keys/ }).count()).toBe(0);
    await screenshot(page, "not-permitted");
  });
});

describe("the shell", () => {
  test("a failed load says so and can be retried", async ({ page, visit }) => {
    await page.route("**/api/v1/groups", (route) => route.abort(), { times: 1 });
    await visit("/groups");
    await expectText(page.getByRole("alert"), "cannot be reached");
    await screenshot(page, "failed");
    await button(page, "Retry").click();
    await page.getByText("No groups yet").waitFor();
  });

  test("the chosen theme outlasts a reload", async ({ page, visit }) => {
    await visit("/no-such-page");
    await page.getByRole("heading", { name: "Page not found" }).waitFor();
    await button(page, "Switch to dark theme").click();
    await page.reload();
    await button(page, "Switch to light theme").waitFor();
    await expect.poll(() => page.locator("html").getAttribute("data-mantine-color-scheme")).toBe("dark");
  });

  test("on a phone the navigation is behind a menu", async ({ page, visit }) => {
    await page.setViewportSize({ width: 390, height: 800 });
    await visit("/members");
    await button(page, "Menu").press("Tab");
    await button(page, "Add member").and(page.locator(":focus")).waitFor();
    await button(page, "Menu").click();
    await page.getByRole("link", { name: "Groups" }).click();
    await button(page, "Add group").click();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });
});

describe("people", () => {
  test("an admin adds a member with a group and typed attributes, and gets their invite link", async ({
    page,
    visit,
    workspace,
  }) => {
    await workspace.admin.ok.post("/groups", { name: "support" });
    await visit("/members");
    await button(page, "Add member").click();
    const dialog = page.getByRole("dialog");
    await dialog.getByLabel("Name", { exact: true }).fill(MARKUP);
    await dialog.getByLabel("Id (optional)").fill("mina");
    await choose(dialog.getByLabel("Groups"), "support");
    await dialog.getByText("Add a member").click();
    await button(dialog, "Add attribute").click();
    await dialog.getByLabel("Attribute name").fill("refund_limit");
    await choose(dialog.getByLabel("Type"), "Number");
    await dialog.getByLabel("Value").fill("1,500");
    await button(dialog, "Add member").click();
    await dialog.getByText("Enter a number").waitFor();
    await dialog.getByLabel("Value").fill("1500");
    await expectAccessible(page);
    await screenshot(page, "member-dialog");
    await button(dialog, "Add member").click();

    const link = await dialog.getByLabel("Link", { exact: true }).inputValue();
    await button(dialog, "Copy").click();
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(link);
    await screenshot(page, "invite-link");
    await button(dialog, "Done").click();
    await page.getByRole("cell", { name: MARKUP }).first().waitFor();
    await expectAccessible(page);
    await screenshot(page, "members");
    expect(await workspace.admin.ok.get("/members/mina")).toMatchObject({
      role: "member",
      groups: ["support"],
      attributes: { refund_limit: 1500 },
    });

    await page.goto(link);
    await button(page, "Stay as Admin").click();
    await expectText(account(page), "Admin");
    await page.goto(link);
    await button(page, "Use the link").click();
    await expectText(account(page), MARKUP);
  });

  test("changing a role keeps attributes of every type as they were", async ({ page, visit, workspace }) => {
    const attributes = { code: "007", limit: 0.5, senior: false, regions: ["eu", "EU"], tiers: [1, 2] };
    const mina = await workspace.addMember({ attributes });
    await visit("/members");
    await pickAction(page, "Mina", "Edit");
    await choose(page.getByRole("dialog").getByLabel("Role"), "Admin");
    await button(page, "Save").click();
    await expectText(page.getByRole("row", { name: "Mina" }), "Admin");
    expect((await mina.ok.get("/me")).attributes).toEqual(attributes);
  });

  test("a member can be found and removed, but not the last admin", async ({ page, visit, workspace }) => {
    await workspace.addMember();
    await visit("/members");
    await pickAction(page, "Admin", "Remove");
    await button(page, "Remove").click();
    await expectText(page.getByRole("dialog"), "A workspace needs an admin");
    await page.keyboard.press("Escape");
    await button(page, "Actions for Admin").and(page.locator(":focus")).waitFor();

    await page.getByRole("searchbox").pressSequentially("mina");
    await page.waitForURL("**/members?search=mina");
    await pickAction(page, "Mina", "Remove");
    await button(page, "Remove").click();
    await page.getByText("No member matches").waitFor();
  });

  test("a group is added, edited and deleted", async ({ page, visit, workspace }) => {
    const mina = await workspace.addMember();
    await visit("/groups");
    await button(page, "Add group").click();
    await page.getByLabel("Name").fill("eu/support");
    await page.keyboard.press("Enter");

    await pickAction(page, "eu/support", "Edit");
    await choose(page.getByRole("dialog").getByLabel("Members"), "Mina");
    await page.getByText("Edit eu/support").click();
    await button(page, "Save").click();
    await expectText(page.getByRole("row", { name: "eu/support" }), "1 member Mina");
    expect((await mina.ok.get("/me")).groups).toEqual(["eu/support"]);
    await expectAccessible(page);

    await pickAction(page, "eu/support", "Delete");
    await button(page, "Delete").click();
    await page.getByText("No groups yet").waitFor();
  });
});

test("a key is shown once, and works until it is revoked", async ({ page, visit }) => {
  await visit("/keys");
  await button(page, "Create key").click();
  await page.getByLabel("Name").fill("Backend");
  await page.keyboard.press("Enter");
  const service = callerWith(server.url, await page.getByLabel("Key", { exact: true }).inputValue());
  expect(await service.ok.get("/me")).toMatchObject({ role: "service" });
  await button(page, "Done").click();
  expect(await page.content()).not.toContain(service.key);

  await button(page, "Revoke Backend").click();
  await button(page, "Revoke").click();
  await expectText(page.getByRole("row", { name: "Backend" }), "Revoked");
  expect((await service.get("/me")).status).toBe(401);
  await expectAccessible(page);
  await screenshot(page, "keys");
});

test("workspaces are created, renamed, switched and deleted, and each tab stays in its own", async ({
  page,
  visit,
  workspace,
}) => {
  await workspace.addMember();
  await visit("/workspaces");
  const firstTab = await page.context().newPage();
  await firstTab.goto("/groups");
  await firstTab.getByText("No groups yet").waitFor();

  await button(page, "Create workspace").click();
  await page.getByRole("dialog").getByLabel("Name").fill("Second");
  await page.keyboard.press("Enter");
  await button(page, "Done").click();
  await expectText(account(page), "Second");
  await page.getByRole("link", { name: "Members" }).click();
  await page.getByText("Admin (you)").waitFor();
  await expect.poll(() => page.getByText("Mina", { exact: true }).count()).toBe(0);
  await firstTab.goto("/members");
  await firstTab.getByText("Mina", { exact: true }).waitFor();

  await page.getByRole("link", { name: "Workspaces" }).click();
  await page.getByLabel("Name").fill("Staging");
  await button(page, "Save").click();
  await expectText(account(page), "Staging");
  await expectAccessible(page);
  await screenshot(page, "workspaces");

  await button(page, "Open Test workspace").click();
  await expectText(account(page), "Test workspace");
  await page.getByRole("link", { name: "Workspaces" }).click();
  await button(page, "Delete workspace…").click();
  await expect.poll(() => button(page, "Delete workspace").isDisabled()).toBe(true);
  await page.getByLabel("Type its name").fill("Test workspace");
  await button(page, "Delete workspace").click();
  await expectText(account(page), "Staging");
  expect((await workspace.admin.get("/me")).status).toBe(401);
});

import { expect } from "vitest";
import { button, expectText, screenshot } from "../support/browser.js";
import { FORMS } from "./forms.js";
import { expectToActOnce, front, furnishedTests, input, open } from "./steps.js";

const { test, goTo } = await furnishedTests();

const [MINE, THEIRS] = ["typed_here", "saved_elsewhere"];

const expectMine = (page, { field }) =>
  expect
    .poll(() => input(page, field).evaluate((element) => element.value ?? element.textContent))
    .toBe(MINE);

/** Has `handle` answer the next request that carries what was typed. */
const onNextSave = (page, handle) =>
  page.route("**/api/**", async function once(route) {
    if (!route.request().postData()?.includes(MINE)) return route.continue();
    await handle(route);
    await page.unroute("**/api/**", once);
  });

function pathOfMine(value, path = "") {
  if (value === MINE) return path.slice(1);
  if (typeof value !== "object" || value === null) return undefined;
  return Object.entries(value)
    .map(([key, item]) => pathOfMine(item, Array.isArray(value) ? `${path}[${key}]` : `${path}.${key}`))
    .find(Boolean);
}

/** Leaves for another page, where the sign-in ends, and signs in again where the form is, which loads it afresh. */
async function outlastsLeavingAndSigningIn(page, form, { admin, address }) {
  const elsewhere = form.at === "/keys" ? "/groups" : "/keys";
  await page.locator(`nav a[href="${elsewhere}"]`).dispatchEvent("click");
  await page.waitForURL(`**${elsewhere}`);
  await page.context().clearCookies();
  await page.evaluate(() => window.dispatchEvent(new Event("visibilitychange")));
  await page.getByRole("heading", { name: "Sign in" }).waitFor();
  await page.evaluate((address) => history.replaceState(null, "", address), address);
  await page.getByLabel("Key", { exact: true }).fill(admin.key);
  await page.keyboard.press("Enter");
  await open(page, form);
  await expectMine(page, form);
}

async function asksBeforeEscape(page, form) {
  await button(front(page), "Close").press("Escape");
  await button(page, "Keep editing").click();
  await expectMine(page, form);
}

async function namesTheFieldAtFault(page, { field, save }) {
  await onNextSave(page, (route) => {
    const details = [{ path: pathOfMine(route.request().postDataJSON()), message: "Will not do." }];
    return route.fulfill({
      status: 422,
      json: { error: { code: "invalid", message: "Will not do.", details } },
    });
  });
  await button(front(page), save).click();
  await expectText(
    page.getByRole("alert"),
    new RegExp(`${field.replace(" (optional)", "")}(, item 1)?: Will not do`),
  );
}

/** The same request gets there first with other text, as it would from a second tab. */
async function showsBothVersions(page, { save, source }) {
  await onNextSave(page, async (route) => {
    const first = await route.fetch({ postData: route.request().postData().replace(MINE, THEIRS) });
    expect(first.status()).toBe(200);
    await route.continue();
  });
  await button(front(page), save).click();
  await expectText(page.getByRole("group", { name: /^Both versions/ }), new RegExp(`${THEIRS}.*${MINE}`));
  await screenshot(page, `conflict-${source.split("/").at(-1)}`);
  await button(page, "Keep mine").click();
}

for (const form of FORMS) {
  test(`the form at ${[form.at, ...(form.open ?? [])].join(", ")} loses nothing`, async ({ page }) => {
    const opened = await goTo(page, form);
    await open(page, form);
    await input(page, form.field).fill(MINE);
    await outlastsLeavingAndSigningIn(page, form, opened);
    if (await page.getByRole("dialog").isVisible()) await asksBeforeEscape(page, form);
    if (!form.save) return;

    await namesTheFieldAtFault(page, form);
    if (form.edits) await showsBothVersions(page, form);
    const response = await expectToActOnce(page, button(front(page), form.save));
    expect(response.ok()).toBe(true);
    expect(await response.text()).toContain(MINE);
    expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toMatch(
      /typed_here|rb[kl]_/,
    );
  });
}

test("what one person typed is not shown to another, nor to a second tab while the first has it open", async ({
  page,
  visit,
  workspace,
}) => {
  const address = "/groups?add=group";
  await visit(address);
  await input(page, "Name").fill(MINE);
  const other = await page.context().newPage();
  await other.goto(address);
  expect(await input(other, "Name").inputValue()).toBe("");

  await visit(address, await workspace.addMember({ role: "admin" }));
  expect(await input(page, "Name").inputValue()).toBe("");
  await visit("/keys");
  await other.reload();
  await expectMine(other, { field: "Name" });
});

test("a form that was open while a role was taken away does not give it back", async ({
  page,
  visit,
  workspace,
}) => {
  const mina = await workspace.addMember({ role: "admin" });
  await visit(`/members?edit=${mina.id}`);
  await input(page, "Name").fill("Mina Ito");
  await workspace.admin.ok.patch(`/members/${mina.id}`, { role: "member" });
  await button(page, "Save").click();
  await page.getByText("The form now has their Role.").waitFor();
  await button(page, "Save").click();
  await expect.poll(() => mina.ok.get("/me")).toMatchObject({ name: "Mina Ito", role: "member" });
});

test("two tabs on one tool rule show both versions of what both changed, and keep the rest", async ({
  page,
  visit,
  workspace,
}) => {
  await workspace.setRules([{ id: "refunds", effect: "block" }]);
  await visit("/permissions/rules?rule=refunds");
  const other = await page.context().newPage();
  await other.goto("/permissions/rules?rule=refunds");
  await input(page, "Reason").fill(MINE);
  await input(other, "Reason").fill(THEIRS);
  await input(other, "Name").fill("Refunds");
  await button(other, "Apply").click();
  await button(other, "Save…").click();
  await button(other, "Save").click();
  await other.getByText("Revision 2 is in force").waitFor();

  await expectText(
    page.getByRole("group", { name: "Both versions of Reason" }),
    new RegExp(`${THEIRS}.*${MINE}`),
  );
  await screenshot(page, "conflict-tool-rule");
  for (const name of ["Keep mine", "Apply", "Save…", "Save"]) await button(page, name).click();
  await expect
    .poll(() => workspace.admin.ok.get("/tool-rules"))
    .toMatchObject({ policy: { rules: [{ name: "Refunds", reason: MINE }] } });
});

test("a rule that is removed from the draft can be put back in its place", async ({
  page,
  visit,
  workspace,
}) => {
  await workspace.setRules(["first", "second"].map((id) => ({ id, effect: "block" })));
  await visit("/permissions/rules");
  await open(page, { open: [["first", "Remove"]] });
  const unsaved = page.getByRole("region", { name: "Unsaved changes" });
  await unsaved.waitFor();
  await button(page, "Undo").click();
  await unsaved.waitFor({ state: "detached" });
});

import { afterAll, expect, onTestFinished } from "vitest";
import { startOidcProvider } from "../../../test/support/oidc-provider.js";
import { browserTests, button, expectAccessible, expectText, field, screenshot } from "./support/browser.js";

const provider = await startOidcProvider();
afterAll(provider.close);
const { test, server } = browserTests({ env: provider.env });

test("someone is refused, is given a subject and signs in, and an admin links their own account", async ({
  page: watched,
  workspace,
}) => {
  // The usual tab may not leave for another origin.
  const browser = watched.context().browser();
  const context = await browser.newContext({ baseURL: server.url, reducedMotion: "reduce" });
  onTestFinished(() => context.close());
  const page = await context.newPage();
  const mina = await workspace.addMember();
  async function startAs(sub, address, key = undefined) {
    provider.person = sub && { sub, name: sub };
    await context.clearCookies();
    if (key) await page.request.post("/api/v1/session", { data: { key } });
    await page.goto(address);
  }
  async function link() {
    await page.getByRole("button", { name: "Admin Test workspace" }).click();
    await page.getByRole("menuitem", { name: "Link to single sign-on" }).click();
  }

  await startAs("mina-7", "/catalog");
  await button(page, "Sign in with single sign-on").click();
  await expectText(page.getByRole("alert"), "An admin can add you with the subject mina-7");
  await expectAccessible(page);
  await screenshot(page, "sign-on-refused");

  await startAs(undefined, `/members?edit=${mina.id}`, workspace.admin.key);
  await field(page, "Single sign-on subject (optional)").fill("mina-7");
  await screenshot(page, "member-subject");
  await button(page, "Save").click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await link();
  await expectText(page.locator("main"), /did not let you in.*You are signed in to Test workspace as Admin/);

  provider.person = { sub: "admin-1", name: "Admin" };
  await page.getByRole("link", { name: "Continue there" }).click();
  await link();
  await page.getByText("Your account is linked.").waitFor();
  expect((await workspace.admin.ok.get("/members")).items.map(({ subject }) => subject)).toEqual([
    "admin-1",
    "mina-7",
  ]);

  await startAs("mina-7", "/catalog?search=orders");
  await button(page, "Sign in with single sign-on").click();
  await page.getByRole("button", { name: "Mina Test workspace" }).waitFor();
  expect(page.url()).toBe(`${server.url}/catalog?search=orders`);

  const connection = { kind: "custom_api", base_url: "https://orders.example.com" };
  const { id } = await workspace.admin.ok.post("/packs", { name: "orders", connection, served: true });
  await workspace.admin.ok.put("/grants", {
    resource: { type: "pack", id },
    member_id: mina.id,
    relation: "view",
  });
  await page.goto(`/catalog/packs/${id}`);
  const connect = page.getByRole("region", { name: "Connect" });
  await expectText(connect.locator("pre"), /\/mcp\/orders$/);
  await screenshot(page, "connect-by-sign-on");
  await connect.getByText("Key", { exact: true }).click();
  await expectText(connect.locator("pre"), "$RULEBENCH_KEY");
});

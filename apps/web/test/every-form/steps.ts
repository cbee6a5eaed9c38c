import { afterAll, expect } from "vitest";
import { startModelServer } from "../../../../test/support/model-server.js";
import { furnish, judgeOrAgent, SIGN_ON } from "../../../api/test/whole-product/furnish.js";
import { browserTests, button, pickAction } from "../support/browser.js";

/** `browserTests`, with one furnished workspace for the whole file. `goTo` opens an entry's page in it. */
export async function furnishedTests() {
  const model = await startModelServer(judgeOrAgent);
  afterAll(() => model.close());
  const { test, server } = browserTests({ env: { ...model.env(), ...SIGN_ON }, worker: true });

  let furnished = null;
  async function makeWorkspace() {
    const workspace = await server.workspace();
    const ids = await furnish(workspace, server.anonymous);
    const { items } = await workspace.admin.ok.get("/packs");
    return {
      admin: workspace.admin,
      ids: { ...ids, plugin: items.find(({ kind }) => kind === "plugin").id },
    };
  }

  async function goTo(page, { at }) {
    furnished ??= makeWorkspace();
    const { admin, ids } = await furnished;
    await page.request.post("/api/v1/session", { data: { key: admin.key } });
    const address = at.replace(/\{(.+?)\}/g, (_, name) => encodeURIComponent(ids[name]));
    await page.goto(address);
    return { admin, address };
  }
  return { test, goTo };
}

export async function open(page, { open = [] }) {
  for (const step of open)
    await (Array.isArray(step) ? pickAction(page, ...step) : button(page, step).click());
}

/** The dialog on top or, with none open, the page. */
export const front = (page) => page.locator("main, [role=dialog]").last();

export const input = (page, label) =>
  front(page)
    .getByRole("textbox", { name: label, exact: true })
    .or(front(page).getByRole("combobox", { name: label, exact: true }));

/**
 * Double-clicks, and clicks once more in the same run after the page has moved on under the pointer. The first
 * request that this makes must be the only one of its kind. Resolves to its response.
 */
export async function expectToActOnce(page, control) {
  const sent = [];
  const isAction = (request) =>
    /\/(verify|export)\b/.test(request.url()) ||
    (request.method() !== "GET" && !request.url().endsWith("/preview"));
  page.on("request", (request) => isAction(request) && sent.push(`${request.method()} ${request.url()}`));
  const [response] = await Promise.all([
    page.waitForResponse((response) => isAction(response.request())),
    control.dblclick(),
  ]);
  await page.locator("button[data-loading]").first().waitFor({ state: "detached" });
  await page.mouse.down({ clickCount: 3 });
  await page.mouse.up({ clickCount: 3 });
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
  // Another row's request has another id in the same place. One that follows on, such as an invite link, is longer.
  expect(sent.filter((each) => each.split("/").length === sent[0].split("/").length)).toEqual([sent[0]]);
  await expect.poll(() => page.evaluate(() => document.activeElement.tagName), "the focus").not.toBe("BODY");
  return response;
}

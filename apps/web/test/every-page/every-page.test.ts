import { matchRoutes } from "react-router";
import { afterAll, expect, test as plainTest, vi } from "vitest";
import { startModelServer } from "../../../../test/support/model-server.js";
import { judgeOrAgent } from "../../../api/test/whole-product/furnish.js";
import { FEATURES } from "../../src/shell/features.js";
import { browserTests, button } from "../support/browser.js";
import { findUnreadable } from "../support/readable.js";
import { addLongNames } from "./long-names.js";
import { PAGES } from "./pages.js";
import { RESULTS } from "./results.js";

vi.setConfig({ testTimeout: 600_000 });

const model = await startModelServer(judgeOrAgent);
afterAll(() => model.close());
const { test } = browserTests({ env: model.env(), worker: true });

const SCREENS = [
  { width: 1280, height: 800 },
  { width: 390, height: 844 },
];

/** Moves within the app, which is several times quicker than loading it again. */
const goTo = (page, address) =>
  page.evaluate((address) => {
    history.pushState({ key: crypto.randomUUID() }, "", address);
    dispatchEvent(new PopStateEvent("popstate"));
  }, address);

plainTest("the list of pages has every route of the app", () => {
  const routes = FEATURES.flatMap((feature) => feature.routes);
  const listed = new Set(
    PAGES.flatMap(([, address]) => matchRoutes(routes, address)?.map(({ route }) => route)),
  );
  const missing = (route) =>
    route.children ? route.children.flatMap(missing) : listed.has(route) ? [] : [route.path];
  expect(routes.flatMap(missing), "routes to add to pages.ts").toEqual([]);
});

test("the check finds a broken word, a cut status and a sideways scroll", async ({ page }) => {
  await page.setContent(`
    <p style="width: 5ch; overflow-wrap: anywhere">a Featherstonehaugh</p>
    <div class="mantine-Badge-root" style="width: 5ch; overflow: hidden; text-overflow: ellipsis">Succeeded</div>
    <div style="width: 200vw">Wide</div>`);
  expect(await findUnreadable(page)).toEqual([
    "broken word: Featherstonehaugh",
    'cut: "Succeeded"',
    "sideways scroll: the page",
  ]);
});

// PAGES=rules,keys walks those alone, and SCREENSHOTS=1 saves each page at each width.
test("every page can be read on a phone and on a laptop, with long names", async ({
  page,
  visit,
  workspace,
}) => {
  const { ids, member } = await addLongNames(workspace);
  const wanted = PAGES.filter(([name]) => process.env.PAGES?.split(",").includes(name) ?? true);
  const problems = [];
  let signedIn = null;

  for (const [name, address, text, options = {}] of wanted) {
    const caller = options.member ? member : workspace.admin;
    // By way of an empty page, so that the last page's text is not taken for this one's.
    await (signedIn === caller ? goTo(page, "/nowhere") : visit("/nowhere", caller));
    signedIn = caller;
    await page.getByText("There is no page at this address").waitFor();
    await goTo(
      page,
      address.replace(/\{(\w+)\}/g, (_, id) => ids[id]),
    );
    if (options.press) await page.getByRole("button", { name: options.press }).first().click();
    const loaded = page.locator("body").getByText(text).filter({ visible: true }).first().waitFor();
    await loaded.catch(() => problems.push(`${name} never showed "${text}"`));
    await page.locator(".mantine-Loader-root, .mantine-Skeleton-root").first().waitFor({ state: "detached" });

    if (
      options.member &&
      (await page.locator("main :is(input, textarea):is(:disabled, [readonly])").count())
    ) {
      problems.push(`${name} shows a form that cannot be edited`);
    }
    for (const screen of SCREENS) {
      await page.setViewportSize(screen);
      await page.evaluate(() => scrollTo(0, 0));
      problems.push(
        ...(await findUnreadable(page)).map((problem) => `${name} at ${screen.width}: ${problem}`),
      );
      if (process.env.SCREENSHOTS)
        await page.screenshot({
          path: `screenshots/pages/${name}-${screen.width}.png`,
          fullPage: true,
          animations: "disabled",
        });
    }
  }
  expect(problems).toEqual([]);
});

for (const [name, open] of Object.entries(RESULTS)) {
  test(`a result in ${name} is marked as out of date until it belongs to its input again`, async ({
    page,
    visit,
    workspace,
  }) => {
    const { shows, changes, again } = await open({ page, visit, workspace });
    const isMarked = async () => (await page.getByText(/^Out of date/).count()) > 0;
    await page.getByText(shows).first().waitFor();
    expect(await isMarked(), "at first").toBe(false);

    for (const [what, change] of Object.entries(changes)) {
      await change();
      await expect.poll(isMarked, { message: `after a change of ${what}` }).toBe(true);
      await button(page, again).click();
      await expect.poll(isMarked, { message: `after ${again}` }).toBe(false);
      await page.getByText(shows).first().waitFor();
    }
  });
}

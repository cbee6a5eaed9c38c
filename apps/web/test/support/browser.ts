import { existsSync } from "node:fs";
import { afterAll, test as base, beforeAll, expect } from "vitest";
import { startServer } from "../../../../test/support/server.js";
import { CHROMIUM_PATH, launchChromium, NO_CHROMIUM } from "./chromium.mjs";

export {
  button,
  choose,
  expectAccessible,
  expectText,
  field,
  pickAction,
  screenshot,
} from "./page-checks.js";

/**
 * One server and one Chromium for a test file. Each test asks for what it needs of:
 *
 * - `workspace`: a fresh one, as `server.workspace()` gives it;
 * - `page`: a tab that is signed out. An error on its console, or a request to another origin, fails the test;
 * - `visit(path, caller = workspace.admin)`: signs the tab in as that caller, and opens the path.
 *
 * @example
 * const { test } = browserTests();
 * test("lists members", async ({ page, visit }) => { await visit("/members"); });
 */
export function browserTests(serverOptions = {}) {
  if (!CHROMIUM_PATH && !process.env.CI) {
    console.warn(`Skipping browser tests. ${NO_CHROMIUM}`);
    return { test: base.skip, server: {} };
  }

  const server = {};
  let browser = null;
  beforeAll(async () => {
    if (!existsSync(new URL("../../dist/index.html", import.meta.url))) {
      throw new Error("The web app is not built. Run `npm run build` first.");
    }
    Object.assign(server, await startServer(serverOptions));
    browser = await launchChromium();
  });
  afterAll(async () => {
    await browser?.close();
    await server.stop?.();
  });

  const test = base.extend({
    workspace: async ({ task: _ }, provide) => provide(await server.workspace()),

    async page({ task }, provide) {
      const context = await browser.newContext({
        baseURL: server.url,
        viewport: { width: 1360, height: 860 },
        reducedMotion: "reduce",
        locale: "en-US",
        timezoneId: "UTC",
        permissions: ["clipboard-read", "clipboard-write"],
      });
      context.setDefaultTimeout(Number(process.env.BROWSER_TIMEOUT_MS ?? 30_000));
      const faults = watchForFaults(context, server.url);
      const page = await context.newPage();
      await provide(page);
      if (task.result?.state === "fail" && process.env.SCREENSHOTS) {
        await page.screenshot({
          path: `screenshots/failed/${task.name.replace(/\W+/g, "-").slice(0, 60)}.png`,
        });
      }
      await context.close();
      expect(faults, "faults in the browser").toEqual([]);
    },

    visit: ({ page, workspace }, provide) =>
      provide(async (path, caller = workspace.admin) => {
        const signedIn = await page.request.post("/api/v1/session", { data: { key: caller.key } });
        expect(signedIn.status(), "signing in").toBe(204);
        await page.goto(path);
      }),
  });
  return { test, server };
}

function watchForFaults(context, origin) {
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("console", (message) => {
    // Chromium logs each refusal by the API, which pages are meant to meet. A 500 is never meant.
    const isRefusal = message.location().url.includes("/api/") && !message.text().includes("status of 500");
    if (message.type() === "error" && !isRefusal) faults.push(message.text());
  });
  context.on("request", (request) => {
    if (new URL(request.url()).origin !== origin) faults.push(`Request to another origin: ${request.url()}`);
  });
  return faults;
}

import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { CHROMIUM_PATH, launchChromium, NO_CHROMIUM } from "../../apps/web/test/support/chromium.mjs";
import { PUBLISHED } from "../../scripts/published-packages.mjs";

// The bundler that tsup brings.
const { build } = createRequire(createRequire(import.meta.url).resolve("tsup"))("esbuild");

const PURE = ["policy-core", "tool-policy", "rule-eval", "scenarios"];
const isSkipped = !CHROMIUM_PATH && !process.env.CI;
if (isSkipped) console.warn(`Skipping the browser bundle's tests. ${NO_CHROMIUM}`);

describe.skipIf(isSkipped)("the built pure packages, bundled for a browser", () => {
  let browser = null;
  let page = null;
  const run = (name) => page.evaluate(`bundle.${name}()`);

  beforeAll(async () => {
    const wholeEntries = PUBLISHED.filter(({ name }) => PURE.includes(name))
      .flatMap(({ entries }) => entries)
      .map(({ specifier }, index) => `export * as entry${index} from "${specifier}";`);
    const { outputFiles } = await build({
      stdin: {
        contents: ['export * from "./in-the-browser.mjs";', ...wholeEntries].join("\n"),
        resolveDir: fileURLToPath(new URL("support", import.meta.url)),
      },
      platform: "browser",
      bundle: true,
      minify: true,
      globalName: "bundle",
      write: false,
      logLevel: "error",
      // Or the root's paths would lead to the source.
      tsconfigRaw: {},
    });
    browser = await launchChromium();
    page = await browser.newPage();
    await page.addScriptTag({ content: outputFiles[0].text });
  });
  afterAll(() => browser?.close());

  test("policy-core reads YAML, decides and lints", async () => {
    expect(await run("policyCore")).toEqual({ effects: ["block", "allow"], linted: ["unreachable"] });
  });

  test("tool-policy applies an edit", async () => {
    expect(await run("toolPolicy")).toBe("list_events: Not reviewed (Blocked) → Live");
  });

  test("rule-eval asks a model and checks its answer", async () => {
    expect(await run("ruleEval")).toMatchObject({
      prompts: [expect.stringContaining("signIn(password);")],
      verdict: "DENY",
      locations: [{ start_line: 2 }],
    });
  });

  test("scenarios plays a scenario with a mock", async () => {
    expect(await run("scenarios")).toMatchObject({ status: "passed", steps: [{ reply: "delivered" }] });
  });
});

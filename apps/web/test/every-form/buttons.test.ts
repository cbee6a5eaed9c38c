import { readdirSync, readFileSync } from "node:fs";
import { expect, test as plainTest } from "vitest";
import { button, choose } from "../support/browser.js";
import { BUTTONS, FORMS, TESTED_WITH_THEIR_PAGES } from "./forms.js";
import { expectToActOnce, front, furnishedTests, input, open } from "./steps.js";

const { test, goTo } = await furnishedTests();

for (const entry of BUTTONS) {
  const { at, press, fill = {}, pick = {}, destroys } = entry;
  test(`${press} at ${at} acts once${destroys ? ", and asks first or can be undone" : ""}`, async ({
    page,
  }) => {
    await goTo(page, entry);
    for (const [label, text] of Object.entries(fill)) await input(page, label).fill(text);
    for (const [label, option] of Object.entries(pick)) await choose(input(page, label), option);
    await open(page, entry);
    if (destroys && entry.open) await page.getByRole("dialog").last().waitFor();

    const control = button(front(page), press).or(page.getByRole("menuitem", { name: press }));
    await expectToActOnce(page, control.first());
    if (destroys && !entry.open) await button(page, "Undo").waitFor();
  });
}

plainTest("every form and acting button is on the list", () => {
  const folder = new URL("../../src/", import.meta.url);
  const acting = readdirSync(folder, { recursive: true })
    .map((file) => file.replaceAll("\\", "/"))
    .filter((file) => /\.tsx?$/.test(file) && !file.startsWith("ui/"))
    .filter((file) =>
      /\buse(Edit|Action|Change|Mutation)[(<]|<RemovalDialog/.test(
        readFileSync(new URL(file, folder), "utf8"),
      ),
    )
    .map((file) => file.replace(/\.tsx?$/, ""));
  const listed = [...FORMS, ...BUTTONS].map(({ source }) => source).concat(TESTED_WITH_THEIR_PAGES);
  expect(acting.length).toBeGreaterThan(0);
  expect(acting.filter((source) => !listed.includes(source))).toEqual([]);
});

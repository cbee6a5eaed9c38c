import axe from "axe-core";
import { expect } from "vitest";

/** Waits until the element's text, with its white space collapsed, holds the string or fits the pattern. */
export async function expectText(locator, wanted) {
  await expect
    .poll(async () => (await locator.allInnerTexts()).join(" ").replace(/\s+/g, " "))
    .toMatch(wanted);
}

/** Picks an option, by its whole name or a pattern, from the list that a field opens. */
export async function choose(input, option) {
  await input.click();
  await input.page().getByRole("option", { name: option, exact: true }).click();
}

async function inEachTheme(page, action) {
  for (const theme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme: theme });
    await page.locator(`html[data-mantine-color-scheme=${theme}]`).waitFor();
    // Colours are read only once they have stopped changing.
    await page.evaluate(async () => {
      await new Promise(requestAnimationFrame);
      const finite = document
        .getAnimations()
        .filter((each) => each.effect.getTiming().iterations !== Infinity);
      await Promise.allSettled(finite.map((each) => each.finished));
    });
    await action(theme);
  }
}

/** Runs axe on what is showing, and fails on anything serious. Contrast is checked in both themes. */
export async function expectAccessible(page) {
  await page.evaluate(axe.source);
  await inEachTheme(page, async (theme) => {
    const options = { resultTypes: ["violations"], ...(theme === "dark" && { runOnly: ["color-contrast"] }) };
    const { violations } = await page.evaluate((options) => window.axe.run(options), options);
    const serious = violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.html.slice(0, 300)}\n${node.failureSummary}`),
      );
    expect(serious, `accessibility in the ${theme} theme`).toEqual([]);
  });
}

/** With SCREENSHOTS=1, writes `screenshots/NAME-light.png` and `-dark.png`, for a person to look at. */
export async function screenshot(page, name, options = {}) {
  if (!process.env.SCREENSHOTS) return;
  await inEachTheme(page, (theme) =>
    page.screenshot({ path: `screenshots/${name}-${theme}.png`, ...options }),
  );
}

const pageOf = (scope) => scope.page?.() ?? scope;

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });

/** A text field or a list to choose from, by its whole label. */
export const field = (scope, name) =>
  scope.getByLabel(name, { exact: true }).and(pageOf(scope).locator("input, [role=textbox]"));

/** Picks an item from the menu at the end of a row. */
export async function pickAction(page, rowName, action) {
  await button(page, `Actions for ${rowName}`).click();
  await page.getByRole("menuitem", { name: action }).click();
}

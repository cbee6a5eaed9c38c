// How soon the rule editor answers a key, with 25 rules (a screenful) and with 1,000, in Chromium.
import { launchChromium } from "../apps/web/test/support/chromium.mjs";
import { openTimedPage, printInputTimes } from "./support/input-timing.mjs";
import { figure } from "./support/measure.mjs";
import { senderTo, withPostgres } from "./support/servers.mjs";
import { createWorkload } from "./support/workload.mjs";

const SIZES = [25, 1000];
const ROUNDS = 3;

/** Presses each key, and checks that the next frame showed `expected`, where that is given. */
async function pressAll(press, steps) {
  const samples = [];
  for (const [key, expected = ""] of steps) {
    const sample = await press(key);
    if (!sample.shown.includes(expected))
      throw new Error(`The frame after ${key} did not show "${expected}".`);
    samples.push(sample);
  }
  return samples;
}

async function playRound({ page, press }, size) {
  const twice = (...steps) => [...steps, ...steps];
  const round = {};
  await page.bringToFront();
  await page.getByRole("switch").nth(1).focus();
  round.Switch = await pressAll(press, twice(["Space", "2 unsaved changes"], ["Space", "1 unsaved change"]));
  await page.getByRole("button", { name: "Reorder rule2", exact: true }).focus();
  round.Move = await pressAll(press, twice(["ArrowDown", "is now rule 4"], ["ArrowUp", "is now rule 3"]));

  const typing = (text, expected) => [
    ...[...text].map((key) => [key, expected]),
    ...[...text].map(() => ["Backspace"]),
  ];
  await page.getByRole("searchbox").focus();
  round["Keystroke in search"] = await pressAll(press, typing("when", `${figure(size)} rules`));
  await page.getByRole("link", { name: "rule3", exact: true }).click();
  await page.getByLabel("Reason").focus();
  round["Keystroke in the form"] = await pressAll(press, typing("why"));
  await page.getByRole("button", { name: "Cancel" }).click();
  return round;
}

async function openEditor(browser, url, size) {
  const { key } = await senderTo(url)("POST", "/workspaces", { name: `${size} rules` });
  await senderTo(url, key)("PUT", "/tool-rules", {
    revision: 0,
    policy: createWorkload({ rules: size }).document,
  });
  const context = await browser.newContext({ baseURL: url, viewport: { width: 1360, height: 860 } });
  await context.request.post("/api/v1/session", { data: { key } });
  const tab = await openTimedPage(context, "/permissions/rules");
  // One standing change, so that each measured one writes the whole draft to the browser's storage.
  await tab.page.getByRole("switch").first().press("Space");
  return tab;
}

await withPostgres(async ({ startApi }) => {
  const url = await startApi();
  const browser = await launchChromium();
  try {
    const trials = [];
    for (const size of SIZES) {
      const tab = await openEditor(browser, url, size);
      await playRound(tab, size);
      trials.push({ label: `${figure(size)} rules`, size, tab, rounds: [] });
    }
    for (let round = 0; round < ROUNDS; round++) {
      for (const { tab, size, rounds } of trials) rounds.push(await playRound(tab, size));
    }
    printInputTimes(trials);
  } finally {
    await browser.close();
  }
});

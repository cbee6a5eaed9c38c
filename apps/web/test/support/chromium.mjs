import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

// The headless shell opens no windows, and so takes about half the work.
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
];

export const CHROMIUM_PATH =
  process.env.CHROMIUM_PATH ||
  NAMES.flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name))).find(
    (path) => existsSync(path),
  );

export const NO_CHROMIUM = "No Chromium was found. Put it on PATH, or set CHROMIUM_PATH.";

const UNWANTED_FEATURES = [
  // Each window would load its address bar's menus, as pages of their own.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  // This list replaces Playwright's, so it repeats those that bear on these tests.
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsUpgrades",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "Translate",
];

/** A browser that talks to this machine alone. */
export function launchChromium() {
  if (!CHROMIUM_PATH) throw new Error(NO_CHROMIUM);
  return chromium.launch({
    executablePath: CHROMIUM_PATH,
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      `--disable-features=${UNWANTED_FEATURES}`,
      "--disable-gpu",
      "--no-proxy-server",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ],
  });
}

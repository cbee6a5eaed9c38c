import { type Feature, page } from "../shell/feature.js";

const TESTS_LINK = "/permissions/tests";
export const REPLAY_LINK = "/permissions/replay";

export const analysisFeature: Feature = {
  navigation: [],
  routes: [
    page("permissions/tests", async () => (await import("./policy-tests/tests-page.js")).TestsPage, {
      adminOnly: true,
    }),
    page("permissions/replay", async () => (await import("./replay/replay-page.js")).ReplayPage, {
      adminOnly: true,
    }),
  ],
};

/** Tabs shown under Permissions, after the Simulator. */
export const analysisTabs: readonly { label: string; to: string }[] = [
  { label: "Tests", to: TESTS_LINK },
  { label: "Replay", to: REPLAY_LINK },
];

import { type Feature, page } from "../shell/feature.js";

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

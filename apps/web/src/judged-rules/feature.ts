import type { Feature } from "../shell/feature.js";

export const judgedRulesFeature: Feature = { navigation: [], routes: [] };

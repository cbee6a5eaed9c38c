import type { Feature } from "../shell/feature.js";

export const catalogFeature: Feature = { navigation: [], routes: [] };

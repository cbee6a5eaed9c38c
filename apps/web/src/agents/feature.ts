import type { Feature } from "../shell/feature.js";

export const agentsFeature: Feature = { navigation: [], routes: [] };

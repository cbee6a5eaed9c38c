import type { Feature } from "../shell/feature.js";

export const toolHistoryFeature: Feature = { navigation: [], routes: [] };

import type { Feature } from "../shell/feature.js";

export const analysisFeature: Feature = { navigation: [], routes: [] };

/** Tabs shown under Permissions, after the Simulator. */
export const analysisTabs: readonly { label: string; to: string }[] = [];

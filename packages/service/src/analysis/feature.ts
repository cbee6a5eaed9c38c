import type { Feature } from "../core/index.js";

export const analysisFeature: Feature = {};

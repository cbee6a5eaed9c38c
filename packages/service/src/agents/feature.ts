import type { Feature } from "../feature.js";

export const agentsFeature: Feature = {};

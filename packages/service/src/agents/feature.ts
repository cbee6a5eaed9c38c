import type { Feature } from "../core/index.js";

export const agentsFeature: Feature = {};

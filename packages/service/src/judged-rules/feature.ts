import type { Feature } from "../core/index.js";

export const judgedRulesFeature: Feature = {};

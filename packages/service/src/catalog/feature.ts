import type { Feature } from "../core/index.js";

export const catalogFeature: Feature = {};

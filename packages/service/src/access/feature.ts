import type { Feature } from "../feature.js";

export const accessFeature: Feature = {};

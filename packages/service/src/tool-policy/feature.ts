import type { Feature } from "../feature.js";

export const toolPolicyFeature: Feature = {};

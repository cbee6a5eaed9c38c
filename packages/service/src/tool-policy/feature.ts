import type { Feature } from "../core/index.js";

export const toolPolicyFeature: Feature = {};

import { accessFeature } from "./access/feature.js";
import { agentsFeature } from "./agents/feature.js";
import { analysisFeature } from "./analysis/feature.js";
import { catalogFeature } from "./catalog/feature.js";
import { CONNECTIONS } from "./core/connections.js";
import type { Feature } from "./core/index.js";
import { judgedRulesFeature } from "./judged-rules/feature.js";
import { simulationsFeature } from "./simulations/feature.js";
import { toolHistoryFeature } from "./tool-history/feature.js";
import { toolPolicyFeature } from "./tool-policy/feature.js";

export const FEATURES: readonly Feature[] = [
  ...CONNECTIONS,
  catalogFeature,
  agentsFeature,
  accessFeature,
  toolHistoryFeature,
  judgedRulesFeature,
  toolPolicyFeature,
  simulationsFeature,
  analysisFeature,
];

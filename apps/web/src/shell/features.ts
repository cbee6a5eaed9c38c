import { agentsFeature } from "../agents/feature.js";
import { analysisFeature } from "../analysis/feature.js";
import { approvalsFeature } from "../approvals/feature.js";
import { catalogFeature } from "../catalog/feature.js";
import { judgedRulesFeature } from "../judged-rules/feature.js";
import { permissionsFeature } from "../permissions/feature.js";
import { pluginRecordsFeature } from "../plugin-records/feature.js";
import { toolHistoryFeature } from "../tool-history/feature.js";
import { workspaceFeature } from "../workspace/feature.js";
import type { Feature } from "./feature.js";

/** In the order of the navigation. */
export const FEATURES: readonly Feature[] = [
  permissionsFeature,
  analysisFeature,
  approvalsFeature,
  toolHistoryFeature,
  catalogFeature,
  agentsFeature,
  pluginRecordsFeature,
  judgedRulesFeature,
  workspaceFeature,
];

import { connectModels, createOutbound } from "@rulebench/connectors";
import { accessFeature } from "./access/feature.js";
import { agentsFeature } from "./agents/feature.js";
import { catalogFeature } from "./catalog/feature.js";
import type { Feature } from "./feature.js";
import { judgedRulesFeature } from "./judged-rules/feature.js";
import { memoryFeature } from "./memory/feature.js";
import { replaysFeature } from "./replays/feature.js";
import { simulationsFeature } from "./simulations/feature.js";
import { toolHistoryFeature } from "./tool-history/feature.js";
import { toolPolicyFeature } from "./tool-policy/feature.js";
import { webhooksFeature } from "./webhooks/feature.js";

export const FEATURES: readonly Feature[] = [
  { checkSettings: createOutbound },
  { checkSettings: connectModels },
  catalogFeature,
  agentsFeature,
  accessFeature,
  toolHistoryFeature,
  judgedRulesFeature,
  toolPolicyFeature,
  simulationsFeature,
  replaysFeature,
  memoryFeature,
  webhooksFeature,
];

export const JOBS = FEATURES.flatMap((feature) => feature.jobs ?? []);

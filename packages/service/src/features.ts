import { connectModels, createOutbound } from "@rulebench/connectors";
import { catalogFeature } from "./catalog/feature.js";
import { decidingFeature } from "./deciding/feature.js";
import type { Feature } from "./feature.js";
import { hostedGatewayFeature } from "./hosted-gateway/feature.js";
import { judgedRulesFeature } from "./judged-rules/feature.js";
import { memoryFeature } from "./memory/feature.js";
import { replaysFeature } from "./replays/feature.js";
import { simulationsFeature } from "./simulations/feature.js";
import { threadsFeature } from "./threads/pool.js";
import { toolHistoryFeature } from "./tool-history/feature.js";
import { toolPolicyFeature } from "./tool-policy/feature.js";
import { webhooksFeature } from "./webhooks/feature.js";
import { workspacesFeature } from "./workspaces/feature.js";

export const FEATURES: readonly Feature[] = [
  { checkSettings: createOutbound },
  { checkSettings: connectModels },
  catalogFeature,
  hostedGatewayFeature,
  decidingFeature,
  workspacesFeature,
  toolHistoryFeature,
  judgedRulesFeature,
  toolPolicyFeature,
  simulationsFeature,
  replaysFeature,
  memoryFeature,
  webhooksFeature,
  threadsFeature,
];

export const JOBS = FEATURES.flatMap((feature) => feature.jobs ?? []);

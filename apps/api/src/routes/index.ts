import type { Routes } from "../http/api.js";
import { accessRoutes } from "./access/index.js";
import { agentRoutes } from "./agents/index.js";
import { approvalRoutes } from "./approvals/index.js";
import { catalogRoutes } from "./catalog/index.js";
import { decidingRoutes } from "./deciding/index.js";
import { listingRoutes } from "./deciding/listing.js";
import { messageRoutes } from "./deciding/sessions.js";
import { judgedRuleRoutes } from "./judged-rules/index.js";
import { memoryRoutes } from "./memory/index.js";
import { policyTestRoutes } from "./policy-tests/index.js";
import { replayRoutes } from "./replays/index.js";
import { sampleRoutes } from "./sample/index.js";
import { simulationRoutes } from "./simulations/index.js";
import { toolHistoryRoutes } from "./tool-history/index.js";
import { storedSecretRoutes } from "./tool-history/stored-secrets.js";
import { toolPolicyRoutes } from "./tool-policy/index.js";
import { toolRuleRoutes } from "./tool-rules/index.js";
import { webhookRoutes } from "./webhooks/index.js";
import { changeRoutes } from "./workspaces/changes.js";
import { groupRoutes } from "./workspaces/groups.js";
import { keyRoutes } from "./workspaces/keys.js";
import { memberRoutes } from "./workspaces/members.js";
import { sessionRoutes } from "./workspaces/session.js";
import { signOnRoutes } from "./workspaces/sign-on.js";
import { workspaceRoutes } from "./workspaces/workspaces.js";

export const ROUTES: readonly Routes[] = [
  sessionRoutes,
  signOnRoutes,
  workspaceRoutes,
  memberRoutes,
  groupRoutes,
  keyRoutes,
  changeRoutes,
  toolRuleRoutes,
  catalogRoutes,
  sampleRoutes,
  agentRoutes,
  accessRoutes,
  decidingRoutes,
  listingRoutes,
  messageRoutes,
  memoryRoutes,
  toolHistoryRoutes,
  approvalRoutes,
  webhookRoutes,
  storedSecretRoutes,
  judgedRuleRoutes,
  toolPolicyRoutes,
  simulationRoutes,
  policyTestRoutes,
  replayRoutes,
];

export { type AgentCopy, type CopiedTool, copyAgentForRun } from "./agent-copy.js";
export { listToolPolicyHistory, ToolPolicyHistory } from "./history.js";
export {
  getToolPolicy,
  requireSimulationAccess,
  SavedToolPolicy,
  saveToolPolicy,
  ToolPolicySave,
} from "./tool-policy.js";

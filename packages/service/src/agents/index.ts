export { createAgent, deleteAgent, getAgent, listAgents, publishAgent, updateAgent } from "./agents.js";
export { liveAccessOf } from "./live-access.js";
export { Agent, AgentChange, AgentParams, AgentSummary, AgentVersionName, NewAgent } from "./schemas.js";
export { agentsOf } from "./stored.js";
export { AgentTools, getAgentTools } from "./version-tools.js";

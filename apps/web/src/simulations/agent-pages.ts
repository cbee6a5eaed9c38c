import type { AgentPages } from "../agents/agent-pages.js";

export const simulationPages: AgentPages = { links: [], routes: [] };

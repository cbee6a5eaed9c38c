import { includesRelation, type Relation } from "@rulebench/policy-core";
import { createContext, use } from "react";
import type { Agent, AgentSummary } from "./queries.js";

export const CurrentAgent = createContext<Agent | undefined>(undefined);

/** The agent whose sidebar is showing. */
export function useCurrentAgent(): Agent {
  const agent = use(CurrentAgent);
  if (!agent) throw new Error("useCurrentAgent is for pages inside an agent's layout.");
  return agent;
}

/** Whether the person who is signed in holds a relation on the agent. Contributor is `edit`, and Owner `admin`. */
export function may(agent: AgentSummary, relation: Relation): boolean {
  return includesRelation(agent.relation, relation);
}

import type { MockSet } from "@rulebench/scenarios";
import { ServiceError } from "../../requests/index.js";
import type { Service } from "../../runtime/index.js";
import { type AgentCopy, copyAgentForRun } from "../../tool-policy/index.js";
import type { AgentScope } from "../agent-scope.js";
import { refuseRepointedAllowLive } from "../live-addresses.js";
import { mockSetsOf } from "../mock-sets.js";
import { mockSetIdsOf, type ScenarioDefinition } from "../scenario-definition.js";
import { refuseLooseMocks } from "./loose-mocks.js";
import type { RunRequest } from "./schemas.js";

/** How far agents may call agents. It also ends agents that call each other. */
export const MAX_NESTING = 3;

/** All that a run needs beside its scenarios, as it stood at queueing. The tool policy is in the agent's tools. */
export interface RunCopy {
  readonly agent: AgentCopy;
  /** The Published version of each agent within reach. One that was never published is absent. */
  readonly nested_agents: AgentCopy[];
  readonly mock_sets: Record<string, MockSet>;
}

async function copyNestedAgents(
  service: Service,
  workspaceId: string,
  root: AgentCopy,
): Promise<AgentCopy[]> {
  const copies: AgentCopy[] = [];
  const seen = new Set<string>();
  let callers = [root];
  for (let depth = 1; depth <= MAX_NESTING; depth++) {
    const known = copies.length;
    for (const { agent_id } of callers.flatMap(({ tools }) => tools)) {
      if (agent_id === undefined || seen.has(agent_id)) continue;
      seen.add(agent_id);
      try {
        copies.push(await copyAgentForRun(service, workspaceId, agent_id, "published"));
      } catch (error) {
        // Its calls may all be mocked, so only a live one fails.
        if (!(error instanceof ServiceError)) throw error;
      }
    }
    callers = copies.slice(known);
  }
  return copies;
}

export async function takeRunCopy(
  service: Service,
  scope: AgentScope,
  version: RunRequest["version"],
  scenarios: readonly ScenarioDefinition[],
): Promise<RunCopy> {
  const agent = await copyAgentForRun(service, scope.workspace_id, scope.agent_id, version);
  const used = new Set(scenarios.flatMap(mockSetIdsOf));
  const sets = (await mockSetsOf(service, scope)).filter(({ id }) => used.has(id));
  await refuseLooseMocks(service, scope, sets);
  await refuseRepointedAllowLive(service, scope, scenarios);
  return {
    agent,
    nested_agents: await copyNestedAgents(service, scope.workspace_id, agent),
    mock_sets: Object.fromEntries(sets.map(({ id, name, mocks }) => [id, { name, mocks }])),
  };
}

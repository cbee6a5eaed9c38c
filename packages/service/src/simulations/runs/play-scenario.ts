import type { RunAs, ScenarioResult, Transcript } from "@rulebench/scenarios";
import { classifiersFor, workspacePolicyOf } from "../../deciding/index.js";
import type { Caller } from "../../requests/index.js";
import type { Service } from "../../runtime/index.js";
import { membersOf } from "../../workspaces/index.js";
import { type ScenarioDefinition, toScenario } from "../scenario-definition.js";
import { hostAgent, type Stage } from "./host-agent.js";

interface PlayOptions {
  readonly signal: AbortSignal;
  readonly onProgress: (transcript: Transcript) => Promise<void>;
}

/** The rules in force, with classifiers run as the Simulator runs them: for real, and recorded nowhere. */
async function toolRulesFor(
  service: Service,
  starter: Caller,
  signal: AbortSignal,
): Promise<RunAs["policy"]> {
  const { policy } = await workspacePolicyOf(service, starter.workspace_id);
  const classifiers = classifiersFor(service, starter, "sandbox");
  return {
    ...policy,
    decideAsync: (call, inputs) => policy.decideAsync(call, { ...inputs, ...classifiers, signal }),
  };
}

/** Plays one scenario from its run's copy. People are read now, so that a removal holds. */
export async function playScenario(
  service: Service,
  { run_id, definition }: { run_id: string; definition: ScenarioDefinition },
  { signal, onProgress }: PlayOptions,
): Promise<ScenarioResult> {
  const { workspace_id, copy, started_by } = await service.db
    .selectFrom("simulation_runs")
    .select(["workspace_id", "copy", "started_by"])
    .where("id", "=", run_id)
    .executeTakeFirstOrThrow();
  const members = await membersOf(service, workspace_id);
  const member = definition.run_as === null ? undefined : members.get(definition.run_as);
  if (definition.run_as !== null && !member) {
    const error = "The member that this scenario runs as has left the workspace. Choose another.";
    return { name: definition.name, status: "error", error, steps: [], unused_mocks: [], unknown_mocks: [] };
  }

  const { id, name } = started_by;
  const starter: Caller = { workspace_id, id, name, role: members.get(id)?.role ?? "member", key_id: null };
  const stage: Stage = {
    service,
    workspaceId: workspace_id,
    nestedAgents: copy.nested_agents,
    runAs: member && {
      policy: await toolRulesFor(service, starter, signal),
      user: { id: member.id, role: member.role, groups: member.groups, attributes: member.attributes },
    },
    signal,
    nestedCalls: 0,
  };
  return hostAgent(stage, copy.agent, toScenario(definition, copy.mock_sets), { onProgress });
}

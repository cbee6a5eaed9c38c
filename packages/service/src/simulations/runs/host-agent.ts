import { type A2aConversation, startConversation } from "@rulebench/connectors";
import {
  type CallRecord,
  driveScenario,
  type RunAs,
  type Scenario,
  type ScenarioResult,
  type SimulatedTool,
  type Transcript,
} from "@rulebench/scenarios";
import { callCatalogTool } from "../../catalog/index.js";
import { modelsOf, type Service } from "../../runtime/index.js";
import type { AgentCopy, CopiedTool } from "../../tool-policy/index.js";
import { pluginRecordSaver } from "../plugin-records.js";
import { MAX_NESTING } from "./run-copy.js";

const LIVE_CALL_TIMEOUT_MS = 120_000;
const MAX_NESTED_CALLS = 200;
const LONGEST_ANSWER = 200_000;

/** What the agent under test shares with every agent that it calls. */
export interface Stage {
  readonly service: Service;
  readonly workspaceId: string;
  readonly nestedAgents: readonly AgentCopy[];
  readonly runAs: Omit<RunAs, "agent"> | undefined;
  readonly signal: AbortSignal;
  /** Counts calls across all the nested conversations of a scenario. */
  nestedCalls: number;
}

interface HostOptions {
  readonly depth?: number;
  readonly onProgress?: (transcript: Transcript) => unknown;
}

/** An answer is stored, and sent to the model at every later turn. */
function bounded(answer: unknown): unknown {
  const text = JSON.stringify(answer) ?? "";
  return text.length > LONGEST_ANSWER ? { truncated: true, start: text.slice(0, LONGEST_ANSWER) } : answer;
}

/** What belongs to one agent's conversation. */
interface Conversation {
  readonly depth: number;
  readonly a2aConversations: Map<string, A2aConversation>;
}

async function callLive(
  stage: Stage,
  tool: CopiedTool,
  call: CallRecord,
  { depth, a2aConversations }: Conversation,
): Promise<unknown> {
  const { service, workspaceId: workspace_id, signal } = stage;
  if (depth > 0 && ++stage.nestedCalls > MAX_NESTED_CALLS) {
    throw new Error(
      `Other agents may make ${MAX_NESTED_CALLS} calls in one scenario, and have used them up.`,
    );
  }
  if (tool.kind === "agent") return askNestedAgent(stage, tool, call, depth + 1);
  const answer = await callCatalogTool(service, {
    workspace_id,
    tool: { id: tool.id },
    reviewed: tool,
    params: call.params,
    signal,
    a2aConversations,
    timeoutMs: LIVE_CALL_TIMEOUT_MS,
    saveRecord: pluginRecordSaver(service, { workspace_id, pack_name: tool.source?.name ?? "" }),
  });
  return bounded(answer);
}

/** A normal conversation: no mock or tool policy reaches into it, though tool rules do. */
async function askNestedAgent(
  stage: Stage,
  tool: CopiedTool,
  call: CallRecord,
  depth: number,
): Promise<string | undefined> {
  const agent = stage.nestedAgents.find(({ id }) => id === tool.agent_id);
  const { message } = call.params;
  if (depth > MAX_NESTING) throw new Error(`Agents may call agents only ${MAX_NESTING} levels deep.`);
  if (!agent) throw new Error(`${tool.name} has no Published version to talk to.`);
  if (typeof message !== "string") throw new Error("The parameter message must be a string.");

  function noteCalls({ steps }: Transcript): void {
    call.nested_calls = (steps[0]?.calls ?? []).flatMap(
      ({ answered_by, trace, mock, nested_calls = [], ...made }) => [
        { agent: tool.name, ...made },
        ...nested_calls,
      ],
    );
  }
  const conversation = { name: agent.name, steps: [{ message }] };
  const tools = agent.tools.map((each): CopiedTool => ({ ...each, setting: undefined, built_in: "live" }));
  const result = await hostAgent(stage, { ...agent, tools }, conversation, { depth, onProgress: noteCalls });
  noteCalls(result);
  if (result.error !== undefined) throw new Error(`${tool.name} failed. ${result.error}`);
  return result.steps[0]?.reply;
}

/** Plays a scenario against an agent whose model and tools are the service's own. */
export function hostAgent(
  stage: Stage,
  agent: AgentCopy,
  scenario: Scenario,
  { depth = 0, onProgress }: HostOptions,
): Promise<ScenarioResult> {
  const models = modelsOf(stage.service);
  const tools = agent.tools.map((tool): CopiedTool & SimulatedTool => ({
    ...tool,
    pack: tool.source?.name,
  }));
  const conversation: Conversation = { depth, a2aConversations: new Map() };
  return driveScenario(scenario, {
    tools,
    judge: models.ask,
    runAs: stage.runAs && { ...stage.runAs, agent: agent.id },
    signal: stage.signal,
    onProgress,
    agent: (callTool) =>
      startConversation({
        model: models.languageModel(agent.model ?? undefined),
        instructions: agent.instructions,
        tools: tools.map((tool) => ({
          ...tool,
          input_schema: tool.input_schema ?? { type: "object" },
          execute: (params) => callTool(tool, params, (call) => callLive(stage, tool, call, conversation)),
        })),
      }),
  });
}

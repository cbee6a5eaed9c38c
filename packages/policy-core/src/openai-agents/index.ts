import { quote } from "../format/json-values.js";
import { conversationOf } from "../guard/conversation.js";
import type { Guard } from "../guard/create-guard.js";
import type { Message } from "../schemas/call.js";
import { guardTool, recordRejections, type ToolSetting } from "./guard-tool.js";
import { type Agent, type AgentStart, copyWith, type Handoff, type RunContext, type ToolEnd } from "./sdk.js";

/** An agent is not told the options of its run, so `conversationId` and `session` are given here as well. */
export interface OpenAiAgentsOptions {
  conversationId?: string;
  session?: { getSessionId(): Promise<string> };
  /** Tools to leave as they are, such as those that OpenAI runs. */
  unguarded?: readonly string[];
  /** The input was written by a model, so rules must not take it for the user's words. `asTool` sets this. */
  isSubagent?: boolean;
}

const GUARDED = Symbol.for("rulebench.guarded");

/**
 * Gives a copy of an agent of `@openai/agents` whose tools are guarded, with its MCP servers' and its handoffs'.
 *
 * @example
 * const result = await run(guardAgent(guard, agent), "Refund order 7.");
 */
export function guardAgent<Given extends { name: string; tools: unknown[]; handoffs: unknown[] }>(
  guard: Guard,
  agent: Given,
  options: OpenAiAgentsOptions = {},
): Given {
  const { conversationId, session, unguarded = [], isSubagent } = options;
  const calls = guard.frameworkCalls;
  const copies = new Map<Agent, Agent>();
  const conversations = new WeakMap<RunContext, Message[]>();
  const conversationIn: ToolSetting["conversationIn"] = async (context) => ({
    session: conversationId ?? (await session?.getSessionId()),
    messages: conversations.get(context),
  });

  function checked(tools: Agent["tools"]): Agent["tools"] {
    const other = tools.find(({ type, name }) => type !== "function" && !unguarded.includes(name));
    if (!other) return tools;
    throw new TypeError(
      `The tool ${quote(other.name)} is not a function tool, so it cannot be guarded here. Name it in the option "unguarded", and use guard.check where it runs.`,
    );
  }

  /** An agent that was given a guard of its own keeps that. */
  const guardTarget = (target: Agent): Agent =>
    GUARDED in target ? target : (copies.get(target) ?? copyOf(target));

  const guardHandoff = (handoff: Agent | Handoff): Agent | Handoff =>
    "onInvokeHandoff" in handoff
      ? copyWith(handoff, {
          agent: guardTarget(handoff.agent),
          onInvokeHandoff: async (...args) => guardTarget(await handoff.onInvokeHandoff(...args)),
        })
      : guardTarget(handoff);

  function copyOf(original: Agent): Agent {
    const copy = original.clone({ tools: [...checked(original.tools)] });
    const setting = { calls, agent: copy, conversationIn };
    const getAllTools = copy.getAllTools.bind(copy);
    const emit = copy.emit.bind(copy);
    copies.set(original, copy);
    const changes: Partial<Agent> = {
      handoffs: original.handoffs.map(guardHandoff),
      clone: (config) => copyOf(original.clone(config)),
      asTool: (config) =>
        isSubagent
          ? original.asTool.call(copy, config)
          : guardAgent(guard, original, { ...options, isSubagent: true }).asTool(config),
      // The run asks for these before each turn, and when it is resumed.
      async getAllTools(context, ...rest) {
        await recordRejections(context, setting);
        const tools = checked(await getAllTools(context, ...rest));
        return tools.map((tool) => (unguarded.includes(tool.name) ? tool : guardTool(tool, setting)));
      },
      emit(event, ...args) {
        if (event === "agent_start" && !isSubagent) {
          const [context, , input] = args as AgentStart;
          conversations.set(context, conversationOf(input));
        }
        // One of the tool's own guardrails may have stopped it after it was admitted.
        if (event === "agent_tool_end") void calls.abandon((args as ToolEnd)[3].toolCall?.callId ?? "");
        original.emit(event, ...args);
        return emit(event, ...args);
      },
    };
    return Object.assign(copy, changes, { [GUARDED]: true });
  }

  return copyOf(agent as unknown as Agent) as unknown as Given;
}

// The parts of @openai/agents that the guard touches. They are spelt out here so that it need not be installed.
import type { FrameworkMessage } from "../guard/conversation.js";

export interface RunContext {
  isToolApproved(call: { toolName: string; callId: string; agent?: Agent }): boolean | undefined;
  toJSON(): {
    approvals: Record<string, { rejected: boolean | string[]; messages?: Record<string, string> }>;
  };
}

export interface CallDetails {
  toolCall?: { callId: string; namespace?: string };
  signal?: AbortSignal;
}

export interface Tool {
  type: string;
  name: string;
  needsApproval(context: RunContext, input: unknown, callId?: string): Promise<boolean>;
  invoke(context: RunContext, input: string, details?: CallDetails): Promise<unknown>;
  outputSchema?: unknown;
  customDataExtractor?: (result: { output: unknown }) => unknown;
}

export interface Handoff {
  agent: Agent;
  onInvokeHandoff(...args: unknown[]): Agent | Promise<Agent>;
}

export interface Agent {
  name: string;
  tools: Tool[];
  handoffs: (Agent | Handoff)[];
  clone(config: object): Agent;
  asTool(options: object): unknown;
  getAllTools(context: RunContext, ...rest: unknown[]): Promise<Tool[]>;
  emit(event: string, ...args: unknown[]): boolean;
}

export type AgentStart = [context: RunContext, agent: Agent, input?: FrameworkMessage[]];
export type ToolEnd = [context: RunContext, tool: Tool, output: string, details: CallDetails];

/** A copy with some fields changed. The SDK keeps others under symbols, and tells its objects by their class. */
export const copyWith = <Value extends object>(value: Value, changes: Partial<Value>): Value =>
  Object.create(Object.getPrototypeOf(value), {
    ...Object.getOwnPropertyDescriptors(value),
    ...Object.getOwnPropertyDescriptors(changes),
  });

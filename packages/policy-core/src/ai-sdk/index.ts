import { answeredCalls } from "../guard/ai-sdk-approvals.js";
import { guardSdkTool } from "../guard/ai-sdk-tools.js";
import type { FrameworkMessage } from "../guard/conversation.js";
import type { Guard } from "../guard/create-guard.js";

export interface AiSdkOptions {
  /** Tools to leave as they are, such as those that run in the browser or at the provider. */
  unguarded?: readonly string[];
  /** The prompt was written by a model, so rules must not take it for the user's words. */
  isSubagent?: boolean;
}

interface Settings {
  tools?: Record<string, object>;
  prepareStep?: (step: { stepNumber: number; messages: FrameworkMessage[] }) => unknown;
}

/**
 * Guards the tools in the settings of `generateText`, `streamText` or an agent of the AI SDK, from version 5 on.
 *
 * @example
 * await generateText(withGuard(guard, { model, tools, messages }));
 */
export function withGuard<Given extends object>(
  guard: Guard,
  settings: Given,
  options: AiSdkOptions = {},
): Given {
  const { tools, prepareStep } = settings as Settings;
  if (!tools)
    throw new TypeError("withGuard takes settings that have tools, such as { model, tools, messages }.");
  const { unguarded = [], isSubagent } = options;
  const calls = guard.frameworkCalls;
  const names = Object.keys(tools).filter((name) => !unguarded.includes(name));
  const guardTool = (name: string): object =>
    guardSdkTool(name, tools[name] as object, { calls, rulesPause: true, isSubagent });

  const guarded: Settings = {
    tools: { ...tools, ...Object.fromEntries(names.map((name) => [name, guardTool(name)])) },
    // The SDK tells a tool nothing of a call that was declined.
    async prepareStep(step) {
      for (const { answer, ...call } of step.stepNumber === 0 ? answeredCalls(step.messages) : [])
        if (answer.status === "declined" && names.includes(call.tool)) await calls.decline(call, answer);
      return prepareStep?.(step);
    },
  };
  return { ...settings, ...guarded };
}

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
  prepareCall?: (call: object) => Settings | PromiseLike<Settings>;
}

function guardSettings(
  { frameworkCalls: calls }: Guard,
  settings: Settings,
  options: AiSdkOptions,
): Settings {
  const { unguarded = [], isSubagent } = options;
  const { prepareStep, prepareCall } = settings;
  const guarded = new WeakSet<object>();

  function guardTool([name, tool]: [string, object]): [string, object] {
    if (unguarded.includes(name) || guarded.has(tool)) return [name, tool];
    const copy = guardSdkTool(name, tool, { calls, rulesPause: true, isSubagent });
    guarded.add(copy);
    return [name, copy];
  }
  const guardTools = (given: Settings): Settings =>
    given.tools ? { ...given, tools: Object.fromEntries(Object.entries(given.tools).map(guardTool)) } : given;

  return {
    ...guardTools(settings),
    ...(prepareCall && { prepareCall: async (call) => guardTools(await prepareCall(call)) }),
    // The SDK tells a tool nothing of a call that was declined.
    async prepareStep(step) {
      for (const { answer, ...call } of step.stepNumber === 0 ? answeredCalls(step.messages) : [])
        if (answer.status === "declined" && !unguarded.includes(call.tool)) await calls.decline(call, answer);
      return prepareStep?.(step);
    },
  };
}

/**
 * Guards the tools that are given to the AI SDK's `generateText` or `streamText`, or those in an agent's settings.
 *
 * @example
 * await withGuard(guard, generateText)({ model, tools, messages });
 * const agent = new ToolLoopAgent(withGuard(guard, { model, tools }));
 */
export function withGuard<Target extends object>(
  guard: Guard,
  target: Target,
  options: AiSdkOptions = {},
): Target {
  if (typeof target === "function")
    return ((settings: Settings) =>
      (target as (settings: Settings) => unknown)(guardSettings(guard, settings, options))) as Target;
  const { tools, prepareCall } = target as Settings;
  // Given a bare set of tools, or an agent that is already made, this would otherwise guard nothing.
  if (!(tools || prepareCall) || "generate" in target)
    throw new TypeError(
      "withGuard takes generateText, streamText, or an agent's settings such as { model, tools }.",
    );
  return guardSettings(guard, target, options) as Target;
}

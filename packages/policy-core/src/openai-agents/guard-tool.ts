import { settleError } from "../gate/run-tool.js";
import type { GuardedCall } from "../guard/admit-calls.js";
import type { FrameworkCalls } from "../guard/framework-calls.js";
import { isInPlaceOfResult } from "../guard/results.js";
import { type Agent, copyWith, type RunContext, type Tool } from "./sdk.js";

export interface ToolSetting {
  readonly calls: FrameworkCalls;
  readonly agent: Agent;
  conversationIn(context: RunContext): Promise<Pick<GuardedCall, "session" | "messages">>;
}

/** The SDK catches what a tool throws, and gives this as its result. */
const FAILURE = "An error occurred while running the tool.";

function paramsOf(input: string): unknown {
  try {
    return JSON.parse(input);
  } catch {
    // The gate refuses and records it as malformed.
    return input;
  }
}

/** The name under which the SDK keeps a tool's approvals. */
function approvalName(name: string, namespace: string | undefined): string {
  if (!namespace) return name;
  return JSON.stringify(namespace === name ? ["deferred_top_level", name] : ["namespaced", namespace, name]);
}

export function guardTool(tool: Tool, { calls, agent, conversationIn }: ToolSetting): Tool {
  const { name, customDataExtractor: extract } = tool;
  return copyWith(tool, {
    // A refusal would not fit it. The tool still checks its own results.
    outputSchema: undefined,
    customDataExtractor:
      extract && ((result) => (isInPlaceOfResult(result.output) ? undefined : extract(result))),

    async needsApproval(context, params, callId) {
      const toolAsks = await tool.needsApproval(context, params, callId);
      const call = { tool: name, params, callId, ...(await conversationIn(context)) };
      return calls.mustPause(call, { toolAsks, rulesPause: true });
    },

    async invoke(context, input, details) {
      const { callId, namespace } = details?.toolCall ?? {};
      const isApproved =
        callId !== undefined &&
        context.isToolApproved({ toolName: approvalName(name, namespace), callId, agent });
      const call = { tool: name, params: paramsOf(input), callId, signal: details?.signal };
      const admitted = await calls.admit(
        { ...call, ...(await conversationIn(context)) },
        isApproved ? () => ({ status: "approved" }) : undefined,
      );
      if (!admitted.mayRun) return admitted.refusal;

      const result = await tool.invoke(context, input, details).catch(async (error: unknown) => {
        throw await settleError(admitted, error);
      });
      if (typeof result === "string" && result.startsWith(FAILURE))
        return (await admitted.settle({ status: "failed", error: result })).error;
      return (await admitted.settle({ status: "succeeded", result })).result;
    },
  });
}

/** The SDK tells a tool nothing of a call that was rejected, so the run's context is searched for those that paused. */
export async function recordRejections(
  context: RunContext,
  { calls, agent, conversationIn }: ToolSetting,
): Promise<void> {
  const { session } = await conversationIn(context);
  for (const { callId, decided } of calls.paused(session)) {
    if (callId === undefined) continue;
    const { tool, params } = decided.call;
    const rejection = Object.values(context.toJSON().approvals).find(
      ({ rejected }) => Array.isArray(rejected) && rejected.includes(callId),
    );
    if (rejection || context.isToolApproved({ toolName: tool, callId, agent }) === false)
      await calls.decline(
        { tool, params, callId, session },
        { status: "declined", note: rejection?.messages?.[callId] },
      );
  }
}

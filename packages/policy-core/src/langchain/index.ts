import { isObject } from "../format/json-values.js";
import { askNobody } from "../gate/create-gate.js";
import { isGraphSignal } from "../gate/pause.js";
import { settleError } from "../gate/run-tool.js";
import { answerOf, type GuardedCall } from "../guard/admit-calls.js";
import { conversationOf } from "../guard/conversation.js";
import type { Guard } from "../guard/create-guard.js";
import { type ChainMessage, errorMessage, settleResult, type ToolResult } from "./results.js";

/** The value of the interrupt that an `ask` raises. Resume it with `{ approved, by?, note? }`. */
export interface ApprovalInterrupt {
  tool: string;
  params: unknown;
  rule_id: string | null;
  reason: string;
}

export interface LangChainOptions {
  /** The input was written by a model, so rules must not take it for the user's words. Inside a tool, that is assumed. */
  isSubagent?: boolean;
}

interface ToolCallRequest {
  toolCall: { id?: string; name: string; args: unknown };
  state: { messages: readonly unknown[] };
  runtime: { configurable?: Record<string, unknown>; interrupt?: unknown; signal?: AbortSignal };
}

export interface GuardMiddleware {
  name: string;
  wrapToolCall<Request extends ToolCallRequest, Result>(
    request: Request,
    handler: (request: Request) => Result | Promise<Result>,
  ): Promise<Result>;
}

const ROLES: Record<string, string> = { human: "user", ai: "assistant" };

function callOf(
  { toolCall, state, runtime }: ToolCallRequest,
  { isSubagent }: LangChainOptions,
): GuardedCall {
  const { thread_id, checkpoint_ns } = runtime.configurable ?? {};
  const isInsideTool = /(^|\|)tools:[^|]*\|/.test(String(checkpoint_ns));
  // A summary, which is made from tool results too, has the user's role and an `lc_source`.
  const said = (state.messages as ChainMessage[])
    .filter(({ additional_kwargs }) => !additional_kwargs?.lc_source)
    .map(({ type = "", content }) => ({ role: ROLES[type], content }));
  return {
    tool: toolCall.name,
    params: toolCall.args,
    callId: toolCall.id,
    session: thread_id == null ? undefined : String(thread_id),
    messages: isSubagent || isInsideTool ? undefined : conversationOf(said),
    signal: runtime.signal,
  };
}

/** What the run was resumed with. `interrupt` would not be reached to tell it if the rules no longer asked. */
function resumedWith({ configurable }: ToolCallRequest["runtime"]): unknown {
  const { resume, nullResume } = (configurable?.__pregel_scratchpad ?? {}) as {
    resume?: unknown[];
    nullResume?: unknown;
  };
  return resume?.[0] ?? nullResume;
}

/**
 * Middleware for LangChain's `createAgent` that guards all of its tools.
 *
 * @example
 * const agent = createAgent({ model, tools, checkpointer, middleware: [guardMiddleware(guard)] });
 */
export function guardMiddleware(guard: Guard, options: LangChainOptions = {}): GuardMiddleware {
  const calls = guard.frameworkCalls;

  async function wrapToolCall(
    request: ToolCallRequest,
    handler: (request: ToolCallRequest) => unknown,
  ): Promise<ToolResult> {
    const { toolCall, state, runtime } = request;
    const call = callOf(request, options);
    const resumed = resumedWith(runtime);
    if (isObject(resumed) && resumed.approved === false)
      return errorMessage(toolCall, JSON.stringify(await calls.decline(call, answerOf(resumed))));

    const admitted = await calls.admit(call, ({ decision: { rule_id, reason } }) => {
      if (typeof runtime.interrupt !== "function") return askNobody();
      const question: ApprovalInterrupt = { tool: call.tool, params: call.params, rule_id, reason };
      return answerOf(runtime.interrupt(question));
    });
    if (!admitted.mayRun) return errorMessage(toolCall, JSON.stringify(admitted.refusal));

    let result: ToolResult;
    try {
      result = (await handler(request)) as ToolResult;
    } catch (thrown) {
      const error = await settleError(admitted, thrown);
      if (isGraphSignal(error) || runtime.signal?.aborted) throw error;
      // LangChain shows a tool's error to the model, but ends the run on one that comes through middleware.
      return errorMessage(toolCall, `${error}\n Please fix your mistakes.`);
    }
    return settleResult(admitted, result, { callId: call.callId, earlier: state.messages as ChainMessage[] });
  }

  return { name: "RulebenchGuard", wrapToolCall: wrapToolCall as GuardMiddleware["wrapToolCall"] };
}

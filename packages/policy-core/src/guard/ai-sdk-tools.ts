import { isObject, quote } from "../format/json-values.js";
import { runTool, settleError } from "../gate/run-tool.js";
import { redactOutcome } from "../redaction/redact.js";
import type { Answer } from "../schemas/gate.js";
import type { GuardedCall } from "./admit-calls.js";
import { answeredCalls } from "./ai-sdk-approvals.js";
import { conversationOf, type FrameworkMessage } from "./conversation.js";
import type { FrameworkCalls } from "./framework-calls.js";
import { isInPlaceOfResult } from "./results.js";

type CallOptions =
  { toolCallId?: string; messages?: FrameworkMessage[]; abortSignal?: AbortSignal } | undefined;

/** The part of an AI SDK tool that the guard touches. It is spelt out here so that the SDK need not be installed. */
interface SdkTool {
  execute?: (input: unknown, options: CallOptions) => unknown;
  needsApproval?: boolean | ((input: unknown, options: CallOptions) => boolean | PromiseLike<boolean>);
  toModelOutput?: (result: unknown) => unknown;
  outputSchema?: unknown;
}

export interface SdkToolOptions {
  /** An `ask` pauses the run, even for a tool with no `needsApproval` of its own. */
  readonly rulesPause: boolean;
  readonly isSubagent?: boolean;
}

const isAsyncIterable = (value: unknown): value is AsyncIterable<unknown> =>
  typeof value === "object" && value !== null && Symbol.asyncIterator in value;

/** The SDK takes the last of a stream of results as the tool's output. */
async function finalOutput(result: unknown): Promise<unknown> {
  if (!isAsyncIterable(result)) return result;
  let last: unknown;
  for await (const output of result) last = output;
  return last;
}

export function guardSdkTool(
  name: string,
  tool: SdkTool,
  { calls, rulesPause, isSubagent }: SdkToolOptions & { calls: FrameworkCalls },
): SdkTool {
  // A refusal would fail the output schema when stored messages are validated, so that is left behind.
  const { execute, needsApproval, toModelOutput, outputSchema: _, ...rest } = tool;
  if (!execute) {
    throw new TypeError(
      `The tool ${quote(name)} has no execute function, so it cannot be guarded here. ${rulesPause ? 'Name it in the option "unguarded"' : "Add it beside the guarded tools"}, and use guard.check where it runs.`,
    );
  }

  const callOf = (params: unknown, options: CallOptions): GuardedCall => ({
    tool: name,
    params,
    callId: options?.toolCallId,
    messages: isSubagent ? undefined : conversationOf(options?.messages),
    signal: options?.abortSignal,
  });
  // A model may use an id again, so an approval whose call has run is spent.
  const answerIn = (options: CallOptions): Answer | undefined =>
    answeredCalls(options?.messages).find(
      ({ callId, tool, hasResult }) => callId === options?.toolCallId && tool === name && !hasResult,
    )?.answer;
  const admit = (input: unknown, options: CallOptions): ReturnType<FrameworkCalls["admit"]> => {
    const answer = answerIn(options);
    return calls.admit(callOf(input, options), answer && (() => answer));
  };

  const mustPause = async (input: unknown, options: CallOptions): Promise<boolean> => {
    // The SDK asks again on resuming, and drops an approval that was not needed. `execute` decides afresh.
    if (answerIn(options)) return true;
    const own =
      typeof needsApproval === "function" ? await needsApproval.call(tool, input, options) : needsApproval;
    return calls.mustPause(callOf(input, options), { toolAsks: Boolean(own), rulesPause });
  };

  const once = async (input: unknown, options: CallOptions): Promise<unknown> => {
    const admitted = await admit(input, options);
    if (!admitted.mayRun) return admitted.refusal;
    return runTool(admitted, () => finalOutput(execute.call(tool, input, options)));
  };

  const streamed = async function* (input: unknown, options: CallOptions): AsyncGenerator<unknown> {
    const admitted = await admit(input, options);
    if (!admitted.mayRun) return yield admitted.refusal;
    let result: unknown;
    let hasEnded = false;
    try {
      for await (result of execute.call(tool, input, options) as AsyncIterable<unknown>)
        yield redactOutcome(admitted.decision.redact, { status: "succeeded", result }).result;
      hasEnded = true;
    } catch (error) {
      hasEnded = true;
      throw await settleError(admitted, error);
    } finally {
      if (!hasEnded)
        await admitted.settle({ status: "failed", error: "It was stopped before its last result." });
    }
    const shown = await admitted.settle({ status: "succeeded", result });
    if (shown.result !== result) yield shown.result;
  };

  // The SDK must be told at once whether a tool streams, which is before the call has been decided.
  const streams = Object.prototype.toString.call(execute) === "[object AsyncGeneratorFunction]";
  return {
    ...rest,
    execute: streams ? streamed : once,
    ...((rulesPause || needsApproval) && { needsApproval: mustPause }),
    ...(toModelOutput && {
      toModelOutput(given) {
        // Version 5 gives the bare output, and later ones `{ output }`.
        const ours = [given, isObject(given) && given.output].find(isInPlaceOfResult);
        return ours ? { type: "json", value: ours } : toModelOutput.call(tool, given);
      },
    }),
  };
}

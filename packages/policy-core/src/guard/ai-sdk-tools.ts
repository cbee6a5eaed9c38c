import { quote } from "../format/json-values.js";
import { isRefusal } from "../gate/refusal.js";
import { runTool, settleError } from "../gate/run-tool.js";
import type { Admit } from "./admit-calls.js";

type ExecuteOptions = { abortSignal?: AbortSignal } | undefined;

/** The part of an AI SDK tool that the guard touches. It is spelt out here so that the SDK need not be installed. */
interface SdkTool {
  execute?: (input: unknown, options: ExecuteOptions) => unknown;
  toModelOutput?: (result: { output: unknown }) => unknown;
  outputSchema?: unknown;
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

export function guardSdkTool<User>(name: string, tool: SdkTool, admit: Admit<User>): SdkTool {
  // A refusal would fail the output schema when stored messages are validated, so that is left behind.
  const { execute, toModelOutput, outputSchema: _, ...rest } = tool;
  if (!execute) {
    throw new TypeError(
      `The tool ${quote(name)} has no execute function, so it cannot be guarded here. Add it beside the guarded tools, and use guard.check where it runs.`,
    );
  }

  const once = async (input: unknown, options: ExecuteOptions): Promise<unknown> => {
    const admitted = await admit(name, input, { signal: options?.abortSignal });
    if (!admitted.mayRun) return admitted.refusal;
    return runTool(admitted, () => finalOutput(execute.call(tool, input, options)));
  };

  const streamed = async function* (input: unknown, options: ExecuteOptions): AsyncGenerator<unknown> {
    const admitted = await admit(name, input, { signal: options?.abortSignal });
    if (!admitted.mayRun) return yield admitted.refusal;
    let result: unknown;
    try {
      for await (result of execute.call(tool, input, options) as AsyncIterable<unknown>) yield result;
    } catch (error) {
      throw await settleError(admitted, error);
    }
    const shown = await admitted.settle({ status: "succeeded", result });
    if (shown.result !== result) yield shown.result;
  };

  // The SDK must be told at once whether a tool streams, which is before the call has been decided.
  const streams = Object.prototype.toString.call(execute) === "[object AsyncGeneratorFunction]";
  return {
    ...rest,
    execute: streams ? streamed : once,
    ...(toModelOutput && {
      toModelOutput: (result) =>
        isRefusal(result.output) ? { type: "json", value: result.output } : toModelOutput.call(tool, result),
    }),
  };
}

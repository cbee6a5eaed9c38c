import type { Admission } from "../gate/create-gate.js";
import type { Refusal } from "../gate/refusal.js";
import { runTool } from "../gate/run-tool.js";
import type { Message } from "../schemas/call.js";
import { admitCalls, type GuardGate } from "./admit-calls.js";
import { guardSdkTool } from "./ai-sdk-tools.js";
import { type FrameworkCalls, frameworkCalls } from "./framework-calls.js";
import type { GuardOptions } from "./options.js";

export interface Guard {
  /** The gate's first step, for a framework's hook. Run the tool if the call `mayRun`, then `settle` its outcome. */
  admit(tool: string, params: unknown, signal?: AbortSignal): Promise<Admission<unknown>>;
  /** Resolves to a refusal, or to undefined if the call may run. It sees no result, so it refuses a call that needs redacting. */
  check(tool: string, params: unknown, signal?: AbortSignal): Promise<Refusal | undefined>;
  /** Takes messages of the guard's `session`, for rules that read them. `isWhole` says that they are all so far. */
  hear(messages: readonly Message[], options?: { isWhole?: boolean }): Promise<void>;
  /** Guards a function whose first argument is the call's params. */
  wrap<Args extends unknown[], Result>(
    tool: string,
    run: (...args: Args) => Result,
  ): (...args: Args) => Promise<Awaited<Result> | Refusal>;
  /** Guards a set of AI SDK tools under their keys, and keeps their types. Tell a refused output by `isRefusal`. */
  tools<Tools extends Record<string, object>>(tools: Tools): Tools;
  /** For this package's adapters. It may change in any release. */
  readonly frameworkCalls: FrameworkCalls;
}

const CANNOT_REDACT =
  "Its result must be redacted, and guard.check sees none. Use guard.admit, and settle the result.";

/**
 * Puts a policy in front of tool functions, for one caller. It is cheap, so make one for each request.
 *
 * @example
 * const guard = createGuard({ policy, user });
 * await generateText({ model, prompt, tools: guard.tools({ refund }) });
 */
export function createGuard<User>(options: GuardOptions<User>): Guard {
  const gate = admitCalls(options) as GuardGate<unknown>;
  const { admit, hear } = gate;
  const calls = frameworkCalls(gate, options);
  return {
    hear,
    frameworkCalls: calls,
    admit: (tool, params, signal) => admit({ tool, params, signal }),
    async check(tool, params, signal) {
      const admitted = await admit({ tool, params, signal });
      if (!admitted.mayRun) return admitted.refusal;
      if (!admitted.decision.redact?.length) return undefined;
      await admitted.settle({ status: "not_run", error: CANNOT_REDACT });
      return { refused: true, reason: `This call was not run. ${CANNOT_REDACT}`, rule_id: null };
    },
    wrap:
      <Args extends unknown[], Result>(tool: string, run: (...args: Args) => Result) =>
      async (...args: Args): Promise<Awaited<Result> | Refusal> => {
        const admitted = await admit({ tool, params: args[0] });
        return admitted.mayRun ? runTool(admitted, () => run(...args)) : (admitted.refusal as Refusal);
      },
    tools: (tools) =>
      Object.fromEntries(
        Object.entries(tools).map(([name, tool]) => [
          name,
          guardSdkTool(name, tool, { calls, rulesPause: false }),
        ]),
      ) as typeof tools,
  };
}

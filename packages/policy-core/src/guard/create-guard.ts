import { guardSdkTool } from "./ai-sdk-tools.js";
import type { Refusal } from "./refusal.js";
import { type GuardOptions, vetCall } from "./vet-call.js";

export interface Guard {
  /** Resolves to a refusal, or to undefined if the call may run. This is the piece to use in any framework's hook. */
  check(tool: string, params: unknown, signal?: AbortSignal): Promise<Refusal | undefined>;
  /** Guards a function whose first argument is the call's params. */
  wrap<Args extends unknown[], Result>(
    tool: string,
    run: (...args: Args) => Result,
  ): (...args: Args) => Promise<Awaited<Result> | Refusal>;
  /** Guards a set of AI SDK tools under their keys, and keeps their types. Tell a refused output by `isRefusal`. */
  tools<Tools extends Record<string, object>>(tools: Tools): Tools;
}

/**
 * Puts a policy in front of tool functions, for one caller. It is cheap, so make one for each request.
 *
 * @example
 * const guard = createGuard({ policy, user });
 * await generateText({ model, prompt, tools: guard.tools({ refund }) });
 */
export function createGuard<User>(options: GuardOptions<User>): Guard {
  const check: Guard["check"] = (tool, params, signal) => vetCall(options, tool, params, signal);
  return {
    check,
    wrap:
      <Args extends unknown[], Result>(tool: string, run: (...args: Args) => Result) =>
      async (...args: Args): Promise<Awaited<Result> | Refusal> =>
        (await check(tool, args[0])) ?? (await run(...args)),
    tools: (tools) =>
      Object.fromEntries(
        Object.entries(tools).map(([name, tool]) => [name, guardSdkTool(name, tool, check)]),
      ) as typeof tools,
  };
}

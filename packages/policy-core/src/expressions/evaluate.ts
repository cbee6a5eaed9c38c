import type { ConditionContext } from "../conditions/context.js";
import { type TestResult, unreadable } from "../conditions/result.js";
import { NO_RECALL } from "../memory/recalled.js";
import type { ConditionTrace } from "../schemas/decision.js";
import { compileProgram } from "./program.js";
import { memoriesIn } from "./reads.js";
import { toCel } from "./values.js";

export interface Expression {
  test(context: ConditionContext): TestResult;
  /** The values of the paths that it reads for this call, and the calls behind its memory if it reads just one. */
  trace(context: ConditionContext): Pick<ConditionTrace, "found" | "from">;
}

export function compileExpression(text: string): Expression {
  const { paths, run } = compileProgram(text);
  const memories = memoriesIn(paths);
  const reads = new Set(paths.map(([variable]) => variable));

  function test(context: ConditionContext, found?: Map<string, unknown>): TestResult {
    const { params, user, agent, tool, pack, source, now, memory = NO_RECALL } = context;
    if (reads.has("now") && now === undefined)
      return { cause: "no_time", detail: "reads now, and no time was given" };
    const remembered = new Map<string, unknown>();
    for (const name of memories) {
      const recalled = memory.whole(name);
      if (recalled.unknown)
        return { ...recalled.unknown, detail: `reads memory.${name}, which ${recalled.unknown.detail}` };
      remembered.set(name, recalled.value ?? null);
    }
    let variables: Record<string, unknown>;
    try {
      variables = {
        params: reads.has("params") ? toCel(params) : undefined,
        user: reads.has("user") ? toCel({ ...user, attributes: user?.attributes ?? {} }) : undefined,
        memory: toCel(Object.fromEntries(remembered)),
      };
    } catch {
      return unreadable("reads a value that is nested too deeply");
    }
    const time = new Date(now ?? 0);
    return run({ ...variables, agent: agent ?? null, tool, pack: pack || null, source, now: time }, found);
  }

  return {
    test: (context) => test(context),
    trace(context) {
      const found = new Map<string, unknown>();
      test(context, found);
      const recalled = memories.length === 1 ? context.memory?.whole(memories[0] as string) : undefined;
      return {
        found: found.size > 0 ? Object.fromEntries(found) : undefined,
        from: recalled?.unknown ? undefined : recalled?.origin?.(),
      };
    },
  };
}

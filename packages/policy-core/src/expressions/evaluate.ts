import type { ConditionContext } from "../conditions/context.js";
import { type TestResult, unreadable } from "../conditions/result.js";
import { TOO_MUCH_WORK, Work } from "../conditions/work.js";
import { NO_RECALL } from "../memory/recalled.js";
import type { ConditionTrace } from "../schemas/decision.js";
import { compileProgram } from "./program.js";
import { memoriesIn } from "./reads.js";
import { toCel } from "./values.js";

/** In steps of a decision's budget of work: one step of an expression, and preparing one value for it. */
const STEP = 5;
const VALUE = 20;

export interface Expression {
  test(context: ConditionContext, work: Work): TestResult;
  /** The values of the paths that it reads for this call, and the calls behind its memory if it reads just one. */
  trace(context: ConditionContext): Pick<ConditionTrace, "found" | "from">;
}

export function compileExpression(text: string): Expression {
  const { paths, run, stepsTaken } = compileProgram(text);
  const memories = memoriesIn(paths);
  const reads = new Set(paths.map(([variable]) => variable));

  function test(context: ConditionContext, work: Work, found?: Map<string, unknown>): TestResult {
    if (work.isSpent) return TOO_MUCH_WORK;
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
    let values = 0;
    const prepare = (value: unknown): unknown => toCel(value, () => values++);
    let variables: Record<string, unknown>;
    try {
      variables = {
        params: reads.has("params") ? prepare(params) : undefined,
        user: reads.has("user") ? prepare({ ...user, attributes: user?.attributes ?? {} }) : undefined,
        memory: prepare(Object.fromEntries(remembered)),
      };
    } catch {
      return unreadable("reads a value that is nested too deeply");
    }
    const time = new Date(now ?? 0);
    const result = run(
      { ...variables, agent: agent ?? null, tool, pack: pack || null, source, now: time },
      found,
    );
    return work.take(values * VALUE + stepsTaken() * STEP) ? result : TOO_MUCH_WORK;
  }

  return {
    test: (context, work) => test(context, work),
    trace(context) {
      const found = new Map<string, unknown>();
      test(context, new Work(), found);
      const recalled = memories.length === 1 ? context.memory?.whole(memories[0] as string) : undefined;
      return {
        found: found.size > 0 ? Object.fromEntries(found) : undefined,
        from: recalled?.unknown ? undefined : recalled?.origin?.(),
      };
    },
  };
}

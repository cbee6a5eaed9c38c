// Takes a test's earlier steps, on a memory of its own, up to the call that it is about.
import type { Inputs, Policy, ToolCall } from "../../index.js";
import { countChanges, resultChanges } from "../../memory/entries.js";
import { immediateMemory } from "../../memory/in-process/store.js";
import { userMessageChanges } from "../../memory/messages.js";
import type { PolicyTest } from "../schemas.js";

type Step = NonNullable<PolicyTest["earlier"]>[number];

export interface PlayedCall {
  /** Its place in `earlier`, or undefined for the test's own call. */
  readonly index: number | undefined;
  readonly call: ToolCall;
  readonly expect: Step["expect"];
  /** What the tool answers, if the test says. */
  readonly result: unknown;
  readonly inputs: Inputs & { answers?: Step["answers"] };
  /** Enters it in memory, if the decision or the step's approval lets it run. */
  run(effect: string): void;
}

/** Gives each call in turn. Its `run` must be called before the next is taken. */
export function* playTest(test: PolicyTest, policy: Policy): Generator<PlayedCall> {
  const store = policy.memory && immediateMemory({ idleMs: Number.POSITIVE_INFINITY });
  const { earlier = [] } = test;
  const steps: Step[] = [...earlier, test];
  let time = steps.find((step) => step.time)?.time;
  for (const [index, step] of steps.entries()) {
    time = step.time ?? time;
    const now = time === undefined ? undefined : Date.parse(time);
    const at = now ?? 0;
    const { call, message, answers, expect, approved, result, error } = step;
    if (message && policy.memory) {
      const { user, session = "" } = test.call;
      store?.write(
        userMessageChanges(policy.memory, { said: { user, session, messages: [message] }, now: at }),
        at,
      );
    }
    if (!call) continue;
    const plan = policy.memory?.planOf(call);
    const recall = plan?.recall({ held: store?.read(plan.reads, at), standIns: step.memory });
    const inputs = { answers, now, recall };
    yield {
      index: index < earlier.length ? index : undefined,
      call,
      expect,
      result,
      inputs,
      run(effect) {
        const isApproved =
          effect === "ask" && approved && policy.decide(call, { ...inputs, budgetsOnly: true }).allowed;
        if (!plan || !(effect === "allow" || isApproved)) return;
        const mark = { id: `step ${index + 1}`, tool: call.tool, time: at };
        store?.write(countChanges(plan.entries, mark), at);
        if (error === undefined)
          store?.write(resultChanges(plan.entries, mark, { params: call.params, result }), at);
      },
    };
  }
}

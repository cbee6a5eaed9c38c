import { CallError } from "../format/errors.js";
import type { ClassifierAnswer, Decision, Inputs, Policy, ToolCall } from "../index.js";

/** The policy's decision, or the reason why it refuses to decide the call. */
export function tryDecide(
  policy: Policy,
  call: ToolCall,
  inputs?: Inputs & { answers?: readonly ClassifierAnswer[] },
): Decision | CallError {
  try {
    return policy.decide(call, inputs);
  } catch (error) {
    if (error instanceof CallError) return error;
    throw error;
  }
}

/** A made-up call, with what else its decision depends on. */
export interface Example {
  call: ToolCall;
  /** What was remembered before it, as `decide` takes that. A memory that is left out is unknown. */
  memory?: Record<string, unknown>;
  time?: string;
}

export const inputsOf = ({ memory, time }: Example): Inputs => ({
  memory,
  now: time === undefined ? undefined : Date.parse(time),
});

/** As it would arrive over the wire, so that an example still holds once it is printed. */
export const asJson = (example: Example): Example => JSON.parse(JSON.stringify(example));

/** Whether the decision rests on a classifier that was not run. */
export const lacksAnswer = ({ unknown = [] }: Decision): boolean =>
  unknown.some(({ cause }) => cause === "no_answer");

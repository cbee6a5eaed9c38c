import { CallError } from "../format/errors.js";
import type { ClassifierAnswer, Decision, Policy, ToolCall } from "../index.js";

/** The policy's decision, or the reason why it refuses to decide the call. */
export function tryDecide(
  policy: Policy,
  call: ToolCall,
  answers?: readonly ClassifierAnswer[],
): Decision | CallError {
  try {
    return policy.decide(call, { answers });
  } catch (error) {
    if (error instanceof CallError) return error;
    throw error;
  }
}

/** The call as it would arrive over the wire, so that an example still holds once it is printed. */
export const asJson = (call: ToolCall): ToolCall => JSON.parse(JSON.stringify(call));

/** Whether the decision rests on a classifier that was not run. */
export const lacksAnswer = ({ unknown = [] }: Decision): boolean =>
  unknown.some(({ cause }) => cause === "no_answer");

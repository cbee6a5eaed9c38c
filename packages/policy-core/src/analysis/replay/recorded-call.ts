import type { ClassifierAnswer, Decision, ToolCall } from "../../index.js";
import type { CallOutcome, CallStatus } from "../../schemas/gate.js";

/** A call that was made, and what was kept of it. */
export interface RecordedCall {
  /** Comes back with the example, if the call becomes one. */
  id?: string;
  call: ToolCall;
  /** Milliseconds since 1970. Left out, it is that of the call before. */
  time?: number;
  /** How it was decided. With a `baseline`, this is used only where the baseline cannot decide the call. */
  decision?: Pick<Decision, "effect" | "rule_id">;
  /** Whether it could run at the time. */
  status?: CallStatus;
  outcome?: CallOutcome | null;
  /** Paths within the params whose values were masked, even in part. The empty path stands for all of them. */
  masked?: readonly string[];
  /** Likewise, names in `user.attributes`. */
  masked_attributes?: readonly string[];
  /** An answer that was masked counts as not recorded. */
  answers?: readonly (ClassifierAnswer & { masked?: boolean })[];
}

export type UndecidedCause = "masked" | "no_answer" | "not_recorded" | "refused";

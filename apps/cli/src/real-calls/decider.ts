import type { Decision, ToolCall } from "@rulebench/policy-core";

/** What a host knows of a call. The flags or the key say who makes it. */
export type HostCall = Omit<ToolCall, "user" | "agent">;

/** What became of a call that was allowed, or was put to a person. */
export type Outcome =
  | { readonly status: "succeeded"; readonly result: unknown; readonly duration_ms: number }
  | { readonly status: "failed"; readonly error: string; readonly duration_ms: number }
  | { readonly status: "not_run"; readonly error: string };

export const NOBODY_TO_ASK: Outcome = { status: "not_run", error: "Nobody could be asked." };

export interface Verdict {
  readonly decision: Decision;
  /** Adds the outcome to Tool History, where there is one. It never throws. */
  report(outcome: Outcome): void;
}

/** Decides real calls, from a policy file or through the service. */
export interface Decider {
  /** The packs that rules name. */
  packNames(): Promise<readonly string[]>;
  /** Rejects if the call cannot be decided, and then it must not run. */
  decide(call: HostCall): Promise<Verdict>;
  /** Waits for what is still being reported. */
  close(): Promise<void>;
}

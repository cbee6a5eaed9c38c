import { countChanges } from "../memory/entries.js";
import type { MemoryPlan } from "../memory/policy-memory.js";
import type { Place } from "../memory/store.js";
import type { ToolCall } from "../schemas/call.js";
import type { CompleteCall, DecidedCall } from "./decider.js";
import type { PolicyDeciderOptions, Stores, Transaction } from "./parts.js";

/** What the steps of `policyDecider` share. */
export interface Counting<User> {
  readonly remembers: boolean;
  planOf(call: CompleteCall<User>): MemoryPlan | undefined;
  /** Runs `work` as one step, beside which nothing else counts in these places. */
  oneStep<Result>(
    places: readonly Place[],
    work: (stores: Stores<User>) => Promise<Result>,
    within?: Transaction<User>,
  ): Promise<Result>;
  count(stores: Stores<User>, plan: MemoryPlan, decided: DecidedCall<User>): Promise<void>;
}

export function countingFor<User>(options: PolicyDeciderOptions<User>): Counting<User> {
  const { policy, now, transaction = (work) => work(options) } = options;
  return {
    remembers: options.memory !== undefined && now !== undefined && !options.readOnly,
    planOf: (call) => policy.memory?.planOf(call as ToolCall),
    oneStep: (places, work, within = transaction) =>
      within((stores) =>
        stores.memory && places.length > 0
          ? stores.memory.exclusively(places, () => work(stores))
          : work(stores),
      ),
    async count({ memory }, plan, { id = "", call }) {
      const time = now?.() as number;
      await memory?.write(countChanges(plan.entries, { id, tool: call.tool, time }), time);
    },
  };
}

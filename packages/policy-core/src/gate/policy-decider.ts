import { rememberMessages, type Said } from "../memory/messages.js";
import { redactOutcome } from "../redaction/redact.js";
import type { CallUser } from "../schemas/call.js";
import type { ClassifierAnswer, Decision } from "../schemas/decision.js";
import { countingFor } from "./counting.js";
import { decideStep } from "./decide-step.js";
import type { Decider } from "./decider.js";
import { changesOnOutcome, countedPlaces, inputsFrom } from "./memory-steps.js";
import type { PolicyDeciderOptions, Stores } from "./parts.js";

/** Decides in this process. */
export function policyDecider<User = CallUser>(options: PolicyDeciderOptions<User>): Decider<User> {
  const { policy, classify, timeoutMs, now, transaction = (work) => work(options) } = options;
  const counting = countingFor(options);
  const { remembers, planOf, oneStep, count } = counting;

  return {
    now,
    decide: decideStep(options, counting),

    async answer(decided, answer) {
      const { id, call } = decided;
      const plan = answer.status === "approved" ? planOf(call) : undefined;
      if (!plan) return void (id !== undefined && (await options.recorder?.answer(id, answer)));

      const answers: ClassifierAnswer[] = [];
      if (classify && policy.mayClassify?.(call) !== false) {
        const inputs = await inputsFrom(plan, options.memory, { now: now?.() });
        const onAnswer = (each: ClassifierAnswer): void => void answers.push(each);
        await policy.decideAsync(call, { ...inputs, budgetsOnly: true, classify, timeoutMs, onAnswer });
      }
      return oneStep(remembers ? countedPlaces(plan) : [], async (stores) => {
        const inputs = await inputsFrom(plan, stores.memory, { now: now?.() });
        const budgets = policy.decide?.(call, { ...inputs, answers, budgetsOnly: true }) as Decision;
        await stores.recorder?.answer(id as string, answer);
        if (budgets.allowed) return void (remembers && (await count(stores, plan, decided)));
        await stores.recorder?.outcome(id as string, { status: "not_run", error: budgets.reason });
        return budgets;
      });
    },

    async settle({ id, call, decision }, outcome, status) {
      const shown = redactOutcome(decision.redact, outcome);
      if (id === undefined) return shown;
      const plan = remembers && status !== "refused" ? planOf(call) : undefined;
      const time = now?.() as number;
      const mark = { id, tool: call.tool, time };
      const changes = plan ? changesOnOutcome(plan, { mark, params: call.params, status, outcome }) : [];
      const store = async ({ recorder, memory }: Stores<User>): Promise<void> => {
        // A repeat must not put an old result over a newer one.
        const isRepeat = (await recorder?.outcome(id, shown)) === false;
        if (!isRepeat && changes.length > 0) await memory?.write(changes, time);
      };
      await (changes.length > 0 ? transaction(store) : store(options));
      return shown;
    },

    async hear(said) {
      const { memory: declared } = policy;
      if (!declared || !remembers || !now) return;
      await transaction(
        async ({ memory }) =>
          memory && rememberMessages(declared, memory, { said: said as Said, now: now() }),
      );
    },
  };
}

import { messageOf } from "../format/json-values.js";
import { countChanges } from "../memory/entries.js";
import { rememberMessages, type Said } from "../memory/messages.js";
import type { MemoryPlan } from "../memory/policy-memory.js";
import type { Place } from "../memory/store.js";
import { redactOutcome } from "../redaction/redact.js";
import type { CallUser, ToolCall } from "../schemas/call.js";
import type { ClassifierAnswer, Decision } from "../schemas/decision.js";
import type { GateDecision } from "../schemas/gate.js";
import {
  type CompleteCall,
  type DecidedCall,
  type DecideOptions,
  type Decider,
  refusalDecision,
} from "./decider.js";
import { withLinks } from "./links.js";
import { changesOnOutcome, countedPlaces, inputsFrom } from "./memory-steps.js";
import type { PolicyDeciderOptions, Stores } from "./parts.js";

/** Decides in this process. */
export function policyDecider<User = CallUser>(options: PolicyDeciderOptions<User>): Decider<User> {
  const { policy, classify, timeoutMs, realPath, now, transaction = (work) => work(options) } = options;
  const remembers = options.memory !== undefined && now !== undefined && !options.readOnly;
  const planOf = (call: CompleteCall<User>): MemoryPlan | undefined =>
    policy.memory?.planOf(call as ToolCall);

  /** Runs `work` as one step, beside which nothing else counts in these places. */
  function oneStep<Result>(
    places: readonly Place[],
    work: (stores: Stores<User>) => Promise<Result>,
  ): Promise<Result> {
    return transaction((stores) =>
      stores.memory && places.length > 0
        ? stores.memory.exclusively(places, () => work(stores))
        : work(stores),
    );
  }

  async function count(
    { memory }: Stores<User>,
    plan: MemoryPlan,
    { id = "", call }: DecidedCall<User>,
  ): Promise<void> {
    const time = now?.() as number;
    await memory?.write(countChanges(plan.entries, { id, tool: call.tool, time }), time);
  }

  async function decide(given: CompleteCall<User>, how: DecideOptions): Promise<DecidedCall<User>> {
    const { signal, shadow = false } = how;
    const answers: ClassifierAnswer[] = [];
    let call = given;
    let plan: MemoryPlan | undefined;
    const record = async ({ recorder }: Stores<User>, made: GateDecision): Promise<DecidedCall<User>> => {
      // Shadow mode changes nothing, a result included.
      const decision = shadow && made.redact ? { ...made, redact: undefined } : made;
      const id = (await recorder?.call({ call, decision, classifiers: answers, shadow })) ?? how.id;
      return { id: id ?? (plan && crypto.randomUUID()), call, decision };
    };

    let first: Decision | undefined;
    let places: Place[];
    try {
      if (realPath && policy.pathsOf) call = withLinks(call, policy.pathsOf(call), realPath);
      plan = planOf(call);
      places = remembers ? countedPlaces(plan) : [];
      // Classifiers are slow, so they run before any place is held, and their answers serve in the step that counts.
      if (places.length === 0 || classify) {
        const inputs = plan ? await inputsFrom(plan, options.memory, { now: now?.() }) : { now: now?.() };
        const onAnswer = (answer: ClassifierAnswer): void => void answers.push(answer);
        first = await policy.decideAsync(call, { ...inputs, classify, timeoutMs, signal, onAnswer });
      }
      call = policy.resolve?.(call) ?? call;
    } catch (error) {
      return { ...(await record(options, refusalDecision(messageOf(error)))), error };
    }
    if (!plan || places.length === 0) return record(options, first as Decision);

    const counted = plan;
    return oneStep(places, async (stores) => {
      const inputs = { ...(await inputsFrom(counted, stores.memory, { now: now?.() })), answers };
      let decision = policy.decide?.(call, inputs) as Decision;
      const isAskedByHost = decision.effect === "ask" && how.hostAsks === true;
      if (isAskedByHost) {
        const budgets = policy.decide?.(call, { ...inputs, budgetsOnly: true }) as Decision;
        if (!budgets.allowed) decision = budgets;
      }
      const decided = await record(stores, decision);
      if (shadow || decision.allowed || (isAskedByHost && decision.effect === "ask"))
        await count(stores, counted, decided);
      return decided;
    });
  }

  return {
    now,
    decide,

    async answer(decided, answer) {
      const { id, call } = decided;
      const plan = answer.status === "approved" ? planOf(call) : undefined;
      if (!plan) return void (id !== undefined && (await options.recorder?.answer(id, answer)));

      const answers: ClassifierAnswer[] = [];
      if (classify) {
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
      if (!declared || !remembers) return;
      await transaction(
        async ({ memory }) =>
          memory && rememberMessages(declared, memory, { said: said as Said, now: now() }),
      );
    },
  };
}

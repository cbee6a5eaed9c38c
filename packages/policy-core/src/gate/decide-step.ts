import { messageOf } from "../format/json-values.js";
import type { MemoryPlan } from "../memory/policy-memory.js";
import type { Place } from "../memory/store.js";
import type { ClassifierAnswer, Decision } from "../schemas/decision.js";
import type { ApprovalState, GateDecision } from "../schemas/gate.js";
import type { Counting } from "./counting.js";
import { type DecidedCall, type Decider, refusalDecision } from "./decider.js";
import { askInbox, concernsInbox } from "./inbox-step.js";
import { withLinks } from "./links.js";
import { countedPlaces, inputsFrom } from "./memory-steps.js";
import type { PolicyDeciderOptions, Stores } from "./parts.js";

/** Decides a call, takes an `ask` through the inbox, records it and counts it, as one step. */
export function decideStep<User>(
  options: PolicyDeciderOptions<User>,
  { remembers, planOf, oneStep, count }: Counting<User>,
): Decider<User>["decide"] {
  const { policy, classify, timeoutMs, realPath, now, countingTransaction } = options;

  return async (given, how) => {
    const { signal, shadow = false, hostAsks, requestApproval } = how;
    const hasInbox = options.inbox !== undefined && !shadow;
    const answers: ClassifierAnswer[] = [];
    let call = given;
    let plan: MemoryPlan | undefined;
    async function record(
      { recorder }: Stores<User>,
      made: GateDecision,
      approval?: ApprovalState,
    ): Promise<DecidedCall<User>> {
      // Shadow mode changes nothing, a result included.
      const decision = shadow && made.redact ? { ...made, redact: undefined } : made;
      const entry = { call, decision, classifiers: answers, shadow, ...(approval && { approval }) };
      const id = (await recorder?.call(entry)) ?? how.id;
      return { id: id ?? (plan && crypto.randomUUID()), call, decision };
    }

    let first: Decision | undefined;
    let places: Place[];
    try {
      if (realPath && policy.pathsOf) call = withLinks(call, policy.pathsOf(call), realPath);
      plan = planOf(call);
      places = remembers ? countedPlaces(plan) : [];
      // Classifiers are slow, so they run before any place is held, and their answers serve in the step that counts.
      if (places.length === 0 || (classify && policy.mayClassify?.(call) !== false)) {
        const inputs = plan ? await inputsFrom(plan, options.memory, { now: now?.() }) : { now: now?.() };
        const onAnswer = (answer: ClassifierAnswer): void => void answers.push(answer);
        const classifying = { classify, timeoutMs, signal, onAnswer, ...inputs };
        first = await policy.decideAsync(call, classifying);
        if (plan && first.effect === "ask" && (hasInbox || hostAsks))
          await policy.decideAsync(call, { ...classifying, budgetsOnly: true });
      }
      call = policy.resolve?.(call) ?? call;
    } catch (error) {
      return { ...(await record(options, refusalDecision(messageOf(error)))), error };
    }
    if (first && places.length === 0) {
      const asking = { call, decision: first, requestApproval };
      const inbox = hasInbox && first.effect === "ask" ? options.inbox : undefined;
      if (!inbox || !(await concernsInbox(inbox, asking))) return record(options, first);
    }

    async function decideAndCount(stores: Stores<User>): Promise<DecidedCall<User>> {
      const inputs = { answers, ...(await inputsFrom(plan, stores.memory, { now: now?.() })) };
      let decision = (places.length > 0 ? policy.decide?.(call, inputs) : first) as Decision;
      function overBudget(): Decision | undefined {
        const budgets = plan && (policy.decide?.(call, { ...inputs, budgetsOnly: true }) as Decision);
        return budgets?.allowed ? undefined : budgets;
      }
      async function countIf(goesOn: boolean, decided: DecidedCall<User>): Promise<DecidedCall<User>> {
        if (goesOn && plan && places.length > 0) await count(stores, plan, decided);
        return decided;
      }

      if (decision.effect === "ask" && hasInbox && stores.inbox) {
        const asked = await askInbox(stores.inbox, {
          call,
          decision,
          requestApproval,
          recorder: stores.recorder,
          explain: () => ({ ...policy.explain?.(call, inputs), ...decision }),
          overBudget,
          record: (...entry) => record(stores, ...entry),
        });
        if (asked) return countIf(asked.approval?.status === "used", asked);
      }
      const isAskedByHost = decision.effect === "ask" && hostAsks === true && !decision.approvers;
      if (isAskedByHost) decision = overBudget() ?? decision;
      const goesOn = shadow || decision.allowed || (isAskedByHost && decision.effect === "ask");
      return countIf(goesOn, await record(stores, decision));
    }
    return oneStep(places, decideAndCount, places.length > 0 ? countingTransaction : undefined);
  };
}

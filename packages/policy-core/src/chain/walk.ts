import type { ConditionContext } from "../conditions/context.js";
import { isUnknown, type TestResult } from "../conditions/result.js";
import { createTracer, whyUnknown } from "../conditions/trace-condition.js";
import { TOO_MUCH_WORK, type Work } from "../conditions/work.js";
import type { ToolCall } from "../schemas/call.js";
import type { ClassifierAnswer, Decision, TraceEntry, UnknownCondition } from "../schemas/decision.js";
import type { Classifier } from "../schemas/policy.js";
import { type ClassifierOptions, classifierKey, classifierRunner } from "./classifiers.js";
import { type CompiledRule, matchesSubject, matchesTarget } from "./compile-rule.js";
import { ruleDecision, withMonitored, withUnknowns } from "./decisions.js";
import { sourceBit } from "./filter.js";
import { matchesAnotherSpelling } from "./spellings.js";
import { appliesWhenUnknown } from "./when-unknown.js";

/** One pass down the chain. */
export interface Walk {
  /** The call, checked and with its pack looked up. */
  call: ToolCall;
  rules: readonly CompiledRule[];
  fallback: Decision;
  /** Monitoring rules have a budget of work of their own, since they must change no decision. */
  work: { readonly deciding: Work; readonly monitoring: Work };
  /** What conditions read, where that is more than the call. */
  context?: ConditionContext;
  /** Filled in, if given, with an entry for each rule. */
  trace?: TraceEntry[];
}

type Answers = Map<string, ClassifierAnswer>;

function scopeFault(rule: CompiledRule, call: ToolCall): TraceEntry["skip_reason"] {
  if (!matchesTarget(rule, call.tool, call.pack) && !matchesAnotherSpelling(rule.definition, call))
    return "target";
  if (!matchesSubject(rule, call)) return "subject";
  return rule.filter & sourceBit(call.source) ? undefined : "source";
}

/** A result for each of a rule's conditions. A classifier that has not been run has none. */
type Results = (TestResult | undefined)[];

const unknownsOf = ({ definition, conditions }: CompiledRule, results: Results): UnknownCondition[] =>
  conditions.flatMap((condition, index) => {
    const result = results[index];
    if (!isUnknown(result)) return [];
    return [
      { rule_id: definition.id, condition: index, cause: result.cause, why: whyUnknown(condition, result) },
    ];
  });

/** The whole meaning of the chain. It pauses where it needs classifiers, so that the caller can add to `answers`. */
function* steps(
  { call, rules, fallback, trace, work: budgets, context = call }: Walk,
  answers: Answers,
): Generator<Classifier[], Decision> {
  const unknown: UnknownCondition[] = [];
  const monitored: string[] = [];
  const passedOver: string[] = [];
  const answerOf = (classifier: Classifier) => answers.get(classifierKey(classifier));
  const traceCondition = createTracer(context, { answerOf });
  for (const rule of rules) {
    const { definition, conditions } = rule;
    const fault = scopeFault(rule, call);
    if (fault) {
      trace?.push({ rule_id: definition.id, status: "skipped", skip_reason: fault });
      continue;
    }

    const work = definition.monitor ? budgets.monitoring : budgets.deciding;
    let results: Results = conditions.map((each) =>
      each.kind === "classifier" ? undefined : each.test(context, work),
    );
    if (results.includes(undefined) && !results.includes(false)) {
      yield conditions.flatMap((each) => (each.kind === "classifier" ? each.classifier : []));
      results = conditions.map((each, index) =>
        each.kind === "classifier" ? each.test(context, work, answerOf(each.classifier)) : results[index],
      );
    }

    const failed = results.includes(false);
    const unknownHere = failed ? [] : unknownsOf(rule, results);
    // Whatever `if_unknown` says, padding a call must not get it past a rule.
    const isPadded = definition.effect !== "allow" && results.includes(TOO_MUCH_WORK);
    const applies = !failed && (unknownHere.length === 0 || isPadded || appliesWhenUnknown(definition));
    if (!applies && unknownHere.length > 0 && definition.effect !== "allow") passedOver.push(definition.id);
    const decides = applies && !definition.monitor;
    if (!definition.monitor) unknown.push(...unknownHere);
    else if (applies) monitored.push(definition.id);
    trace?.push({
      rule_id: definition.id,
      ...(decides
        ? { status: "matched" }
        : { status: "skipped", skip_reason: applies ? "monitor" : "condition" }),
      ...(conditions.length > 0 && {
        conditions: conditions.map((each, index) => traceCondition(each, results[index])),
      }),
    });
    if (!decides) continue;
    const asks = unknownHere.length > 0 && definition.if_unknown === "ask";
    const decision = asks ? ruleDecision({ ...definition, effect: "ask" }) : rule.decision;
    return withMonitored(withUnknowns(decision, unknown, passedOver), monitored);
  }
  return withMonitored(withUnknowns(fallback, unknown, passedOver), monitored);
}

/** Runs no classifier: one that has no recorded answer is unknown. */
export function walkNow(walk: Walk, recorded: readonly ClassifierAnswer[] = []): Decision {
  const chain = steps(walk, new Map(recorded.map((answer) => [classifierKey(answer.classifier), answer])));
  for (;;) {
    const step = chain.next();
    if (step.done) return step.value;
  }
}

/** Runs the classifiers of one rule side by side, and those of the next only if it is reached. */
export async function walkWithClassifiers(walk: Walk, options: ClassifierOptions = {}): Promise<Decision> {
  if (!options.classify) return walkNow(walk);
  const run = classifierRunner(walk, options.classify, options);
  const answers: Answers = new Map();
  const chain = steps(walk, answers);
  for (;;) {
    const step = chain.next();
    if (step.done) return step.value;
    for (const answer of await Promise.all(step.value.map(run))) {
      const key = classifierKey(answer.classifier);
      if (!answers.has(key)) options.onAnswer?.(answer);
      answers.set(key, answer);
    }
  }
}

import { isDoubt, type Outcome } from "../conditions/outcome.js";
import { type Findings, traceCondition, whyUnknown } from "../conditions/trace-condition.js";
import type { ToolCall } from "../schemas/call.js";
import type {
  ClassifierAnswer,
  ConditionTrace,
  Decision,
  TraceEntry,
  UnknownCondition,
} from "../schemas/decision.js";
import type { Classifier } from "../schemas/policy.js";
import { type ClassifierOptions, classifierKey, classifierRunner, testAnswer } from "./classifiers.js";
import { type CompiledRule, matchesSubject, matchesTarget } from "./compile-rule.js";
import { withUnknowns } from "./decisions.js";
import { sourceBit } from "./filter.js";
import { matchesAnotherSpelling } from "./spellings.js";

/** One pass down the chain. */
export interface Walk {
  /** The call, checked and with its pack looked up. */
  call: ToolCall;
  rules: readonly CompiledRule[];
  fallback: Decision;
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

function traceConditions(
  rule: CompiledRule,
  outcomes: (Outcome | undefined)[],
  call: ToolCall,
  answers: Answers,
  findings: Findings,
): ConditionTrace[] {
  return rule.conditions.map(({ condition }, index) => {
    const outcome = outcomes[index];
    if (outcome === undefined) return { ...condition, result: "not_run" };
    const { classifier } = condition;
    return traceCondition(
      condition,
      outcome,
      classifier ? answers.get(classifierKey(classifier))?.answer : call.params,
      findings,
    );
  });
}

const unknownsOf = (rule: CompiledRule, outcomes: (Outcome | undefined)[]): UnknownCondition[] =>
  rule.conditions.flatMap(({ condition }, index) => {
    const outcome = outcomes[index];
    if (!isDoubt(outcome)) return [];
    return [
      {
        rule_id: rule.definition.id,
        condition: index,
        cause: outcome.cause,
        why: whyUnknown(condition, outcome),
      },
    ];
  });

/** The whole meaning of the chain. It pauses where it needs classifiers, so that the caller can add to `answers`. */
function* steps({ call, rules, fallback, trace }: Walk, answers: Answers): Generator<Classifier[], Decision> {
  const unknown: UnknownCondition[] = [];
  const findings: Findings = new Map();
  for (const rule of rules) {
    const { id: rule_id, effect } = rule.definition;
    const fault = scopeFault(rule, call);
    if (fault) {
      trace?.push({ rule_id, status: "skipped", skip_reason: fault });
      continue;
    }

    let outcomes = rule.conditions.map(({ condition, test }) =>
      condition.classifier ? undefined : test(call.params, call),
    );
    if (outcomes.includes(undefined) && !outcomes.includes(false)) {
      yield rule.conditions.flatMap(({ condition }) => condition.classifier ?? []);
      outcomes = rule.conditions.map((compiled, index) => {
        const { classifier } = compiled.condition;
        return classifier
          ? testAnswer(compiled, answers.get(classifierKey(classifier)), call)
          : outcomes[index];
      });
    }

    const failed = outcomes.includes(false);
    const doubts = failed ? [] : unknownsOf(rule, outcomes);
    const applies = !failed && (doubts.length === 0 || effect !== "allow");
    unknown.push(...doubts);
    trace?.push({
      rule_id,
      ...(applies ? { status: "matched" } : { status: "skipped", skip_reason: "condition" }),
      ...(outcomes.length > 0 && { conditions: traceConditions(rule, outcomes, call, answers, findings) }),
    });
    if (applies) return withUnknowns(rule.decision, unknown);
  }
  return withUnknowns(fallback, unknown);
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
  const run = classifierRunner(walk.call, options.classify, options);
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

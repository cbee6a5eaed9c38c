import { createCompileOptions } from "../conditions/compile-condition.js";
import { Work } from "../conditions/work.js";
import { readsVariable } from "../expressions/reads.js";
import { PolicyError } from "../format/errors.js";
import { deepFreeze } from "../format/json-values.js";
import { LIMITS } from "../format/limits.js";
import { finish, type Steps } from "../format/steps.js";
import { loadPolicyInSteps } from "../loading/load-policy.js";
import { compileTargets } from "../memory/definition.js";
import { compilePolicyMemory, type PolicyMemory } from "../memory/policy-memory.js";
import { compileRedactions, withRedactions } from "../redaction/entries.js";
import type { ToolCall } from "../schemas/call.js";
import type { ClassifierAnswer, Decision, Explanation, TraceEntry } from "../schemas/decision.js";
import type { PolicyDocument } from "../schemas/policy.js";
import { createCandidateFinder, rulesOf } from "./candidates.js";
import { type CatalogTool, indexCatalog } from "./catalog.js";
import { checkCall } from "./check-call.js";
import type { ClassifierOptions } from "./classifiers.js";
import { type CompiledRule, compileRule } from "./compile-rule.js";
import { defaultDecision } from "./decisions.js";
import { findFirstMatch } from "./fast-path.js";
import { createIdentifier } from "./identities.js";
import type { Inputs } from "./inputs.js";
import { byEachReading, byEachReadingAsync, readingsOf } from "./readings.js";
import { type Walk, walkNow, walkWithClassifiers } from "./walk.js";

interface RecordedAnswers extends Inputs {
  /** Classifiers' answers for this same call, as `onAnswer` gave them. */
  answers?: readonly ClassifierAnswer[];
}

/** Each method refuses a call that is malformed, or whose pack is wrong or ambiguous, with a `CallError`. */
export interface Policy {
  /** The normalised document, frozen. */
  readonly document: PolicyDocument;
  /** For a gate or a store. Undefined if the policy has no use for memory. */
  readonly memory: PolicyMemory | undefined;
  /** Whether any decision may depend on the time. */
  readonly readsClock: boolean;
  /** The call as it is decided: checked, and with its pack looked up. */
  resolve(call: ToolCall): ToolCall;
  /** The absolute paths that rules compare for this call. Where one is a link, say so in `origin.links`. */
  pathsOf(call: ToolCall): string[];
  /** Whether a rule that targets the call has a classifier. */
  mayClassify(call: ToolCall): boolean;
  /** Runs no classifier, so one without a recorded answer is unknown. */
  decide(call: ToolCall, options?: RecordedAnswers): Decision;
  /** The decision, with what became of each rule. */
  explain(call: ToolCall, options?: RecordedAnswers): Explanation;
  decideAsync(call: ToolCall, options?: ClassifierOptions & Inputs): Promise<Decision>;
  explainAsync(call: ToolCall, options?: ClassifierOptions & Inputs): Promise<Explanation>;
}

interface Catalogued {
  tools?: readonly CatalogTool[];
}

const WITHIN_BUDGETS = defaultDecision("allow");

function explanationOf(decision: Decision, { call, rules, trace = [] }: Walk): Explanation {
  const notEvaluated = rules
    .slice(trace.length)
    .map(({ definition }): TraceEntry => ({ rule_id: definition.id, status: "not_evaluated" }));
  const { role, groups } = call.user;
  return {
    ...decision,
    context: {
      role,
      group_count: groups.length,
      pack: call.pack ?? null,
      by_agent: call.agent !== undefined,
    },
    trace: trace.concat(notEvaluated),
  };
}

/**
 * Checks a policy and prepares it for deciding. Throws a `PolicyError` that lists every problem.
 * `tools` is the catalog, in which a call's pack is looked up.
 *
 * @example
 * const policy = compilePolicy({ version: 1, default: "block", rules: [] });
 * policy.decide({ tool: "refund", user: { id: "u1", role: "member", groups: [] }, source: "chat", params: {} });
 */
export function compilePolicy(input: unknown, options?: Catalogued): Policy {
  return finish(compilePolicyInSteps(input, options));
}

/** `compilePolicy` as a generator that yields after each rule, for a server that must go on answering meanwhile. */
export function* compilePolicyInSteps(input: unknown, options?: Catalogued): Steps<Policy> {
  const loaded = yield* loadPolicyInSteps(input);
  if (!loaded.ok) throw new PolicyError(loaded.problems);
  return yield* compileLoadedInSteps(loaded.value, options);
}

/** Checks nothing, and freezes the document. It is only for what `parsePolicy` or `loadPolicy` has given. */
export function compileLoadedPolicy(document: PolicyDocument): Policy {
  return finish(compileLoadedInSteps(document));
}

function* compileLoadedInSteps(document: PolicyDocument, { tools = [] }: Catalogued = {}): Steps<Policy> {
  const compileOptions = createCompileOptions();
  const rules: CompiledRule[] = [];
  for (const rule of document.rules) {
    if (rule.enabled !== false) rules.push(compileRule(rule, rules.length, compileOptions));
    deepFreeze(rule);
    yield;
  }
  const fallback = defaultDecision(document.default);
  const catalog = indexCatalog(tools);
  const candidatesFor = createCandidateFinder(rules, catalog);
  yield;
  const identitiesOf = createIdentifier({
    targets: () => rules.flatMap(({ definition }) => definition.targets ?? []),
    catalog,
    packOf: (tool, pack) => candidatesFor(tool, pack).pack,
  });

  /** The fast path. It gives no decision where an unknown condition or a classifier is in the way. */
  function decideQuickly(call: ToolCall, inputs: Inputs | undefined): Decision | undefined {
    const filter = checkCall(call);
    if (call.origin || inputs?.budgetsOnly) return undefined;
    const matching = findFirstMatch(candidatesFor(call.tool, call.pack), call, filter);
    return matching === undefined ? fallback : matching.decision;
  }

  const readingsOfCall = (call: ToolCall): ToolCall[] =>
    call?.origin ? readingsOf(identitiesOf(call)).map((each) => each.call) : identitiesOf(call);
  const memory = compilePolicyMemory(document, { ...compileOptions, readingsOf: readingsOfCall });
  const budgets = rules.filter(({ definition }) => memory?.budgets.has(definition) && !definition.monitor);
  yield;

  /** Gives the walk for each reading of one call. They share what is remembered, and the budget of work. */
  function walksOf(
    given: ToolCall,
    inputs: Inputs = {},
    isTraced = false,
  ): (reading: ToolCall, readings: number) => Walk {
    const { now, budgetsOnly } = inputs;
    const recall = inputs.recall ?? memory?.planOf(given)?.recall({ standIns: inputs.memory });
    return (call, readings) => {
      const share = LIMITS.decisionSteps / readings;
      const work = { deciding: new Work(share), monitoring: new Work(share) };
      const context = recall || now !== undefined ? Object.assign({}, call, { memory: recall, now }) : call;
      if (budgetsOnly) return { call, context, work, rules: budgets, fallback: WITHIN_BUDGETS };
      if (isTraced) return { call, context, work, rules, fallback, trace: [] };
      // The index knows a tool by one name only.
      const indexed =
        call.origin?.tool_name === undefined ? rulesOf(candidatesFor(call.tool, call.pack)) : undefined;
      return { call, context, work, rules: indexed ?? rules, fallback };
    };
  }

  function decideSlowly(call: ToolCall, options?: RecordedAnswers): Decision {
    const walkOf = walksOf(call, options);
    return byEachReading(identitiesOf(call), (reading, count) =>
      walkNow(walkOf(reading, count), options?.answers),
    );
  }

  function decideSlowlyAsync(call: ToolCall, options?: ClassifierOptions & Inputs): Promise<Decision> {
    const walkOf = walksOf(call, options);
    return byEachReadingAsync(identitiesOf(call), options, (reading, count, shared) =>
      walkWithClassifiers(walkOf(reading, count), shared),
    );
  }

  function pathsOf(call: ToolCall): string[] {
    const paths = new Set<string>();
    // Conditions look each path up in `links`, so these links hear of every one.
    const links = new Proxy({}, { get: (_, path) => void (typeof path === "string" && paths.add(path)) });
    const readings = readingsOf(identitiesOf({ ...call, origin: { ...call.origin, links } }));
    for (const reading of readings) {
      // One rule at a time, since where the chain stops depends on the links.
      const walk = walksOf(call)(reading.call, readings.length);
      for (const rule of walk.rules) if (rule.definition.conditions) walkNow({ ...walk, rules: [rule] });
    }
    return [...paths];
  }

  const classified = rules
    .filter(({ conditions }) => conditions.some(({ kind }) => kind === "classifier"))
    .map(({ definition }) => compileTargets(definition.targets));

  const policy: Policy = {
    document: deepFreeze(document),
    resolve: (call) => identitiesOf(call)[0] as ToolCall,
    pathsOf,
    mayClassify: (call) => classified.some((isTarget) => readingsOfCall(call).some(isTarget)),
    memory,
    readsClock: memory !== undefined || rules.some(({ definition }) => readsVariable(definition, "now")),
    decide: (call, options) => decideQuickly(call, options) ?? decideSlowly(call, options),
    decideAsync: async (call, options) => decideQuickly(call, options) ?? decideSlowlyAsync(call, options),
    explain(call, options) {
      const walkOf = walksOf(call, options, true);
      return byEachReading(identitiesOf(call), (reading, count) => {
        const walk = walkOf(reading, count);
        return explanationOf(walkNow(walk, options?.answers), walk);
      });
    },
    async explainAsync(call, options) {
      const walkOf = walksOf(call, options, true);
      return byEachReadingAsync(identitiesOf(call), options, async (reading, count, shared) => {
        const walk = walkOf(reading, count);
        return explanationOf(await walkWithClassifiers(walk, shared), walk);
      });
    },
  };
  if (!document.redact?.length) return policy;
  const redactionsFor = compileRedactions(document.redact, compileOptions);
  return withRedactions(policy, (call) => redactionsFor(readingsOfCall(call)));
}

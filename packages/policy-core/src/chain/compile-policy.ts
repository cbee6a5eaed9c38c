import { PolicyError } from "../format/errors.js";
import { deepFreeze } from "../format/json-values.js";
import { loadPolicy } from "../loading/load-policy.js";
import type { ToolCall } from "../schemas/call.js";
import type { ClassifierAnswer, Decision, Explanation, TraceEntry } from "../schemas/decision.js";
import type { PolicyDocument } from "../schemas/policy.js";
import { createShellReader } from "../shell/read-line.js";
import { createCandidateFinder, rulesOf } from "./candidates.js";
import { type CatalogTool, indexCatalog } from "./catalog.js";
import { checkCall, tidyCall } from "./check-call.js";
import type { ClassifierOptions } from "./classifiers.js";
import { compileRule } from "./compile-rule.js";
import { defaultDecision } from "./decisions.js";
import { findFirstMatch } from "./fast-path.js";
import { createIdentifier } from "./identities.js";
import { byEachReading, byEachReadingAsync, readingsOf } from "./readings.js";
import { type Walk, walkNow, walkWithClassifiers } from "./walk.js";

interface RecordedAnswers {
  /** Classifiers' answers for this same call, as `onAnswer` gave them. */
  answers?: readonly ClassifierAnswer[];
}

/** Each method refuses a call that is malformed, or whose pack is wrong or ambiguous, with a `CallError`. */
export interface Policy {
  /** The normalised document, frozen. */
  readonly document: PolicyDocument;
  /** The call as it is decided: checked, and with its pack looked up. */
  resolve(call: ToolCall): ToolCall;
  /** The absolute paths that rules compare for this call. Where one is a link, say so in `origin.links`. */
  pathsOf(call: ToolCall): string[];
  /** Runs no classifier, so one without a recorded answer is unknown. */
  decide(call: ToolCall, options?: RecordedAnswers): Decision;
  /** The decision, with what became of each rule. */
  explain(call: ToolCall, options?: RecordedAnswers): Explanation;
  decideAsync(call: ToolCall, options?: ClassifierOptions): Promise<Decision>;
  explainAsync(call: ToolCall, options?: ClassifierOptions): Promise<Explanation>;
}

function explanationOf(decision: Decision, { call, rules, trace }: Required<Walk>): Explanation {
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
export function compilePolicy(
  input: unknown,
  { tools = [] }: { tools?: readonly CatalogTool[] } = {},
): Policy {
  const loaded = loadPolicy(input);
  if (!loaded.ok) throw new PolicyError(loaded.problems);
  const compileOptions = { readLine: createShellReader() };
  const rules = loaded.value.rules
    .filter((rule) => rule.enabled !== false)
    .map((rule, position) => compileRule(rule, position, compileOptions));
  const fallback = defaultDecision(loaded.value.default);
  const catalog = indexCatalog(tools);
  const candidatesFor = createCandidateFinder(rules, catalog);
  const identitiesOf = createIdentifier({
    targets: () => rules.flatMap(({ definition }) => definition.targets ?? []),
    catalog,
    packOf: (tool, pack) => candidatesFor(tool, pack).pack,
  });

  /** The fast path. It gives no decision where an unknown condition or a classifier is in the way. */
  function decideQuickly(call: ToolCall): Decision | undefined {
    const filter = checkCall(call);
    const matching = findFirstMatch(candidatesFor(call.tool, call.pack), call, filter);
    return matching === undefined ? fallback : matching.decision;
  }

  function plainWalk(call: ToolCall): Walk {
    const candidates = candidatesFor(call.tool, call.pack);
    return { call: tidyCall(call, candidates.pack), rules: rulesOf(candidates) ?? rules, fallback };
  }

  /** The index knows a tool by one name only. */
  const walkOf = (call: ToolCall): Walk =>
    call.origin?.tool_name === undefined ? plainWalk(call) : { call, rules, fallback };

  const tracedWalk = (call: ToolCall): Required<Walk> => ({ call, rules, fallback, trace: [] });

  function pathsOf(call: ToolCall): string[] {
    const paths = new Set<string>();
    // Conditions look each path up in `links`, so these links hear of every one.
    const links = new Proxy({}, { get: (_, path) => void (typeof path === "string" && paths.add(path)) });
    for (const reading of readingsOf(identitiesOf({ ...call, origin: { ...call.origin, links } }))) {
      // One rule at a time, since where the chain stops depends on the links.
      const walk = walkOf(reading.call);
      for (const rule of walk.rules) if (rule.definition.conditions) walkNow({ ...walk, rules: [rule] });
    }
    return [...paths];
  }

  return {
    document: deepFreeze(loaded.value),
    resolve: (call) => identitiesOf(call)[0] as ToolCall,
    pathsOf,
    decide: (call, options) =>
      call?.origin
        ? byEachReading(identitiesOf(call), (reading) => walkNow(walkOf(reading), options?.answers))
        : (decideQuickly(call) ?? walkNow(plainWalk(call), options?.answers)),
    decideAsync: async (call, options) =>
      call?.origin
        ? byEachReadingAsync(identitiesOf(call), options, (reading, shared) =>
            walkWithClassifiers(walkOf(reading), shared),
          )
        : (decideQuickly(call) ?? walkWithClassifiers(plainWalk(call), options)),
    explain: (call, options) =>
      byEachReading(identitiesOf(call), (reading) => {
        const walk = tracedWalk(reading);
        return explanationOf(walkNow(walk, options?.answers), walk);
      }),
    explainAsync: async (call, options) =>
      byEachReadingAsync(identitiesOf(call), options, async (reading, shared) => {
        const walk = tracedWalk(reading);
        return explanationOf(await walkWithClassifiers(walk, shared), walk);
      }),
  };
}

import { PolicyError } from "../format/errors.js";
import { deepFreeze } from "../format/json-values.js";
import { loadPolicy } from "../loading/load-policy.js";
import type { ToolCall } from "../schemas/call.js";
import type { ClassifierAnswer, Decision, Explanation, TraceEntry } from "../schemas/decision.js";
import type { PolicyDocument } from "../schemas/policy.js";
import { createShellReader } from "../shell/read-line.js";
import { type CatalogTool, indexCatalog } from "./catalog.js";
import { checkCall, tidyCall } from "./check-call.js";
import type { ClassifierOptions } from "./classifiers.js";
import { compileRule } from "./compile-rule.js";
import { defaultDecision } from "./decisions.js";
import { createRouter, findStop, rulesOf } from "./routes.js";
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
  const readLine = createShellReader();
  const rules = loaded.value.rules
    .filter((rule) => rule.enabled !== false)
    .map((rule, position) => compileRule(rule, position, readLine));
  const fallback = defaultDecision(loaded.value.default);
  const end = { position: rules.length, decision: fallback };
  const routeTo = createRouter(rules, indexCatalog(tools));

  function resolve(call: ToolCall): ToolCall {
    checkCall(call);
    return tidyCall(call, routeTo(call.tool, call.pack).pack);
  }

  /** The fast path. It gives no decision where an unknown condition or a classifier is in the way. */
  function decideQuickly(call: ToolCall): Decision | undefined {
    const filter = checkCall(call);
    return findStop(routeTo(call.tool, call.pack), end, call, filter).decision;
  }

  function plainWalk(call: ToolCall): Walk {
    const route = routeTo(call.tool, call.pack);
    return { call: tidyCall(call, route.pack), rules: rulesOf(route) ?? rules, fallback };
  }

  const tracedWalk = (call: ToolCall): Required<Walk> => ({
    call: resolve(call),
    rules,
    fallback,
    trace: [],
  });

  return {
    document: deepFreeze(loaded.value),
    resolve,
    decide: (call, options) => decideQuickly(call) ?? walkNow(plainWalk(call), options?.answers),
    decideAsync: async (call, options) =>
      decideQuickly(call) ?? walkWithClassifiers(plainWalk(call), options),
    explain(call, options) {
      const walk = tracedWalk(call);
      return explanationOf(walkNow(walk, options?.answers), walk);
    },
    async explainAsync(call, options) {
      const walk = tracedWalk(call);
      return explanationOf(await walkWithClassifiers(walk, options), walk);
    },
  };
}

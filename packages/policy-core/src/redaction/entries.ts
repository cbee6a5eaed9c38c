import { compileRule, matchesSubject } from "../chain/compile-rule.js";
import type { CompileOptions } from "../conditions/compile-condition.js";
import { compileTargets } from "../memory/definition.js";
import type { ToolCall } from "../schemas/call.js";
import type { Decision } from "../schemas/decision.js";
import type { PolicyDocument, Target } from "../schemas/policy.js";
import type { Redaction } from "../schemas/redaction.js";

/** Gives what to redact from a call's outcome: every entry that matches any of its readings. */
export function compileRedactions(
  entries: NonNullable<PolicyDocument["redact"]>,
  options: CompileOptions,
): (readings: readonly ToolCall[]) => Redaction[] {
  const compiled = entries.map(({ targets, subjects, sources, ...redaction }) => {
    const isTarget = compileTargets(targets);
    const rule = compileRule({ id: redaction.id, effect: "block", subjects }, 0, options);
    const matches = (call: ToolCall): boolean =>
      isTarget(call) && matchesSubject(rule, call) && (sources?.includes(call.source) ?? true);
    return { redaction, matches };
  });
  return (readings) =>
    compiled.flatMap(({ redaction, matches }) => (readings.some(matches) ? redaction : []));
}

/** The policy whose decisions also say what to redact. A policy with no `redact` is spared this. */
export function withRedactions<
  Decides extends Record<"decide" | "explain", (call: ToolCall, options?: never) => Decision> &
    Record<"decideAsync" | "explainAsync", (call: ToolCall, options?: never) => Promise<Decision>>,
>(policy: Decides, redactionsFor: (call: ToolCall) => Redaction[]): Decides {
  function add(call: ToolCall, decision: Decision): Decision {
    const redact = decision.effect === "block" ? [] : redactionsFor(call);
    return redact.length === 0 ? decision : Object.freeze({ ...decision, redact });
  }
  return {
    ...policy,
    decide: (call, options) => add(call, policy.decide(call, options)),
    explain: (call, options) => add(call, policy.explain(call, options)),
    decideAsync: async (call, options) => add(call, await policy.decideAsync(call, options)),
    explainAsync: async (call, options) => add(call, await policy.explainAsync(call, options)),
  };
}

/** The tools whose results some entry may change. An empty target is every tool. */
export const redactedTargets = ({ redact = [] }: PolicyDocument): Target[] =>
  redact.flatMap(({ targets = [{}] }) => targets);

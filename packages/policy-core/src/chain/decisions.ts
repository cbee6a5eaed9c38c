import type { Effect } from "../format/keywords.js";
import type { Decision, UnknownCondition } from "../schemas/decision.js";
import type { ToolRule } from "../schemas/policy.js";

const VERBS: Record<Effect, string> = { allow: "allows", block: "blocks", ask: "asks for approval of" };

const UNKNOWNS_IN_REASON = 3;

// Decisions are made once and shared between calls, so they are frozen.
const decision = (effect: Effect, ruleId: string | null, reason: string): Decision =>
  Object.freeze({
    allowed: effect === "allow",
    effect,
    decided_by: ruleId === null ? "default" : "rule",
    rule_id: ruleId,
    reason,
  });

export function ruleDecision({ id, name, effect, reason, approvers, expires }: ToolRule): Decision {
  const plain = decision(effect, id, reason || `The rule "${name || id}" ${VERBS[effect]} this call.`);
  if (effect !== "ask" || (!approvers && !expires)) return plain;
  return Object.freeze({ ...plain, ...(approvers && { approvers }), ...(expires && { expires }) });
}

export const defaultDecision = (effect: Effect): Decision =>
  decision(effect, null, `No rule matched, and the default ${VERBS[effect]} this call.`);

/**
 * Adds the unknown conditions that were met. A refusal names them in its reason, so that the caller can mend the call.
 * It leaves out those of the block and ask rules that were `passedOver`, which had no part in refusing.
 */
export function withUnknowns(
  plain: Decision,
  unknown: UnknownCondition[],
  passedOver: readonly string[],
): Decision {
  if (unknown.length === 0) return plain;
  const notes = unknown
    .filter(({ rule_id }) => !passedOver.includes(rule_id))
    .slice(-UNKNOWNS_IN_REASON)
    .map(({ rule_id, why }) =>
      rule_id === plain.rule_id
        ? `The rule applies because a condition is unknown: ${why}.`
        : `The rule "${rule_id}" was skipped because a condition is unknown: ${why}.`,
    );
  const reason = plain.allowed ? plain.reason : [plain.reason, ...new Set(notes)].join(" ");
  return Object.freeze({ ...plain, reason, unknown });
}

export const withMonitored = <Decided extends Decision>(plain: Decided, monitored: string[]): Decided =>
  monitored.length === 0 ? plain : Object.freeze({ ...plain, monitored });

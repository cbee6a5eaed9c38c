import { isObject } from "../format/json-values.js";
import type { Answer, GateDecision } from "../schemas/gate.js";
import { describeApprovers, IN_INBOX } from "./approvers.js";

/** What the model gets in place of a result. It is plain JSON, so that the model can read the reason. */
export interface Refusal {
  refused: true;
  reason: string;
  /** Null when no rule decided. */
  rule_id: string | null;
}

/** Goes by shape, so it also knows a refusal that has been stored and read back. */
export const isRefusal = (value: unknown): value is Refusal =>
  isObject(value) && value.refused === true && typeof value.reason === "string" && "rule_id" in value;

function waitingText(decision: GateDecision): string {
  const who = describeApprovers(decision) ?? "the user or an admin";
  return `It is waiting for approval by ${who}, on Rulebench's Approvals page. It can be tried again, unchanged, and will run once it is approved.`;
}

function whyNotApproved(decision: GateDecision, answer: Answer | undefined): string {
  if (answer === IN_INBOX) return waitingText(decision);
  if (answer === undefined) return "It is waiting for approval.";
  const { status, note } = answer;
  if (status === "declined") return `It needs approval, which was not given${note ? `: ${note}` : "."}`;
  return `It needs approval, and ${note ?? "nobody could be asked."}`;
}

/** For a call that a decision, or the answer to it, keeps from running. */
export function refusalOf(decision: GateDecision, answer?: Answer): Refusal {
  const { decided_by, effect, rule_id } = decision;
  let why = "";
  if (decided_by === "refusal") why = "It could not be decided: ";
  else if (effect === "ask") why = `${whyNotApproved(decision, answer)} `;
  return { refused: true, reason: `This call was not run. ${why}${decision.reason}`, rule_id };
}

const VERBS = { allow: "allowed", block: "blocked", ask: "needs approval for" } as const;

/**
 * The same in one text, for a host that shows it among its own words, and so must be told whose it is.
 *
 * @example "Rulebench blocked this call (rule big-refunds): Refunds over 500 go through finance."
 */
export function decisionText(decision: GateDecision, answer?: Answer): string {
  const { effect, decided_by, rule_id, reason } = decision;
  if (decided_by === "refusal") return `Rulebench could not decide this call, so it did not run. ${reason}`;
  const decider = rule_id === null ? "the policy's default" : `rule ${rule_id}`;
  const text = `Rulebench ${VERBS[effect]} this call (${decider}): ${reason}`;
  if (answer === undefined || answer.status === "approved") return text;
  if (answer === IN_INBOX) return `${text}\n${waitingText(decision)}`;
  const { status, note } = answer;
  if (status === "declined")
    return `${text}\nIt was not approved, so it did not run.${note ? ` ${note}` : ""}`;
  return `${text}\n${note ? `It did not run, since ${note}` : "Nobody can be asked here, so it did not run."}`;
}

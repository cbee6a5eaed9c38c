import type { Decision } from "@rulebench/policy-core";

const VERBS = { allow: "allowed", block: "blocked", ask: "needs approval for" } as const;

/** `Rulebench blocked this call (rule big-refunds): Refunds over 500 go through finance.` */
export function decisionText({ effect, rule_id, reason }: Decision): string {
  const decider = rule_id === null ? "the policy's default" : `rule ${rule_id}`;
  return `Rulebench ${VERBS[effect]} this call (${decider}): ${reason}`;
}

export function nobodyToAskText(decision: Decision): string {
  return `${decisionText(decision)}\nNobody can be asked here, so it did not run.`;
}

export function undecidedText(cause: string): string {
  return `Rulebench could not decide this call, so it did not run. ${cause}`;
}

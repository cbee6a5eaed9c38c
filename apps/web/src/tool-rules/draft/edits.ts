import type { PolicyDocument, ToolRule } from "@rulebench/policy-core";

/** Replaces the rule that has this id or, if none has, adds one at the end. */
export function putRule(policy: PolicyDocument, id: string | undefined, rule: ToolRule): PolicyDocument {
  const position = positionOf(policy, id);
  return { ...policy, rules: position < 0 ? [...policy.rules, rule] : policy.rules.with(position, rule) };
}

export function removeRule(policy: PolicyDocument, id: string): PolicyDocument {
  return { ...policy, rules: policy.rules.filter((rule) => rule.id !== id) };
}

/** A position past either end means that end. */
export function moveRule(policy: PolicyDocument, id: string, position: number): PolicyDocument {
  const rule = policy.rules[positionOf(policy, id)];
  if (!rule) return policy;
  return { ...policy, rules: removeRule(policy, id).rules.toSpliced(Math.max(position, 0), 0, rule) };
}

export function switchRule(policy: PolicyDocument, rule: ToolRule, enabled: boolean): PolicyDocument {
  const { enabled: _, ...rest } = rule;
  return putRule(policy, rule.id, enabled ? rest : { ...rest, enabled });
}

export function duplicateRule(policy: PolicyDocument, rule: ToolRule): PolicyDocument {
  const copy = {
    ...rule,
    id: freeId(policy, `${rule.id}-copy`),
    ...(rule.name && { name: `${rule.name} (copy)` }),
  };
  return { ...policy, rules: policy.rules.toSpliced(positionOf(policy, rule.id) + 1, 0, copy) };
}

export function positionOf(policy: PolicyDocument, id: string | undefined): number {
  return policy.rules.findIndex((rule) => rule.id === id);
}

/** An id made from a name, which no rule has yet: "Large refunds" gives `large-refunds`. */
export function freeId(policy: PolicyDocument, name: string): string {
  const stem = (name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["rule"]).slice(0, 8).join("-");
  const taken = new Set(policy.rules.map((rule) => rule.id));
  let id = stem;
  for (let number = 2; taken.has(id); number++) id = `${stem}-${number}`;
  return id;
}

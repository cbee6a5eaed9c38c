import { type Loaded, loadPolicy, type PolicyDocument, type ToolRule } from "@rulebench/policy-core";

export const canAsk = ({ effect, if_unknown }: ToolRule): boolean => effect === "ask" || if_unknown === "ask";

/**
 * The rule that a form holds, checked by the loader that the server uses. Problems have paths from the rule.
 * `others` is the policy without it.
 */
export function readRule(typed: ToolRule, others: PolicyDocument): Loaded<ToolRule> {
  const trimmed = {
    ...typed,
    id: typed.id.trim(),
    name: typed.name?.trim(),
    reason: typed.reason?.trim(),
    approvers: canAsk(typed) ? typed.approvers : undefined,
    expires: canAsk(typed) ? typed.expires?.trim() : undefined,
  };
  // In a form, nothing means all. In a policy that is said by leaving the key out.
  const filled = Object.entries(trimmed).filter(([, value]) => typeof value === "boolean" || value?.length);
  const load = (rule: object) =>
    loadPolicy({ version: 1, default: others.default, memory: others.memory, rules: [rule] });
  // A rule keeps `as_written`, and with it lint's finding, only for as long as it needs to.
  const { as_written, ...rule } = Object.fromEntries(filled);
  const afresh = load(rule);
  const loaded = afresh.ok || !as_written ? afresh : load({ ...rule, as_written });

  const problems = loaded.ok
    ? []
    : loaded.problems.map(({ path, message }) => ({ path: path.replace(/^rules\[0\]\.?/, ""), message }));
  if (others.rules.some(({ id }) => id === trimmed.id))
    problems.push({ path: "id", message: "Another rule has this id." });
  return loaded.ok && problems.length === 0
    ? { ok: true, value: loaded.value.rules[0] as ToolRule }
    : { ok: false, problems };
}

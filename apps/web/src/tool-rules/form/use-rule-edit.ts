import type { PolicyDocument, ToolRule } from "@rulebench/policy-core";
import { useMemo, useState } from "react";
import { useEdit } from "../../ui/index.js";
import { freeId, moveRule, positionOf, putRule, removeRule } from "../draft/edits.js";
import type { Edit } from "../draft/use-draft.js";
import { readRule } from "./read-rule.js";

/** A position is there only once one has been typed, so that rules added above it meanwhile do not move the rule. */
type RuleFields = ToolRule & { position?: number | string };

const BLANK: RuleFields = { id: "", effect: "block" };

export const RULE_LABELS = {
  enabled: "Switch",
  targets: "Tools",
  "targets[]": "Target",
  subjects: "Applies to",
  "subjects[]": "Subject",
  "conditions[]": "Condition",
  op: "Operator",
  if_unknown: "If a condition is unknown",
};

/** A field that was filled and emptied again is as it was. */
const withoutBlanks = ({ enabled = true, ...fields }: RuleFields): Partial<RuleFields> => ({
  ...Object.fromEntries(Object.entries(fields).filter(([, value]) => value?.toString() !== "")),
  enabled,
});

/** The form of one rule, over the rules as they are in the editor now, which another tab may change. */
export function useRuleEdit(policy: PolicyDocument, ruleId: string | undefined) {
  const index = positionOf(policy, ruleId);
  const listed = policy.rules[index];
  const [lastSeen, setLastSeen] = useState(listed);
  if (listed && listed !== lastSeen) setLastSeen(listed);
  const original = listed ?? lastSeen;

  const edit = useEdit<RuleFields, never>({
    name: ruleId ? `tool-rule.${ruleId}` : "new-tool-rule",
    saved: original ?? BLANK,
    labels: RULE_LABELS,
    comparable: withoutBlanks,
  });
  const { position: typedPosition, ...typed } = edit.values;
  const position = typedPosition ?? (listed ? index : policy.rules.length) + 1;

  // `values` is a new object at each render, and a preview must not start another.
  const typedJson = JSON.stringify(typed);
  const { suggestedId, read, change } = useMemo(() => {
    const rule: ToolRule = JSON.parse(typedJson);
    const others = ruleId ? removeRule(policy, ruleId) : policy;
    const suggestedId = ruleId ?? freeId(others, rule.name ?? "");
    const read = readRule({ ...rule, id: rule.id.trim() || suggestedId }, others);
    const change: Edit | undefined = read.ok
      ? (current) => {
          const put = putRule(current, ruleId, read.value);
          return typedPosition ? moveRule(put, read.value.id, Number(typedPosition) - 1) : put;
        }
      : undefined;
    return { suggestedId, read, change };
  }, [typedJson, typedPosition, policy, ruleId]);

  return { edit, original, isRemoved: !!original && !listed, typed, position, suggestedId, read, change };
}

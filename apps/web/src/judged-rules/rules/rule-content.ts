import { newDraft, type Rule } from "@rulebench/rule-eval";

export type RuleContent = Required<Rule>;

export const NEW_RULE = newDraft({ statement: "" });

export const FIELD_LABELS: Record<keyof RuleContent, string> = {
  statement: "Statement",
  modality: "Modality",
  severity: "Severity",
  status: "Status",
  scope: "Scope",
  tags: "Tags",
  rationale: "Rationale",
  context: "Context",
  preconditions: "Preconditions",
  exceptions: "Exceptions",
  following_examples: "Examples that follow it",
  violation_examples: "Examples that violate it",
};

export const FIELDS = Object.keys(FIELD_LABELS) as (keyof RuleContent)[];

/** The statuses of the rules that a member may write. */
export const DRAFT_STATUSES: readonly RuleContent["status"][] = ["DRAFT", "REVIEW"];

/** Just the fields that are edited, with blank rows left out. */
export function contentOf(rule: RuleContent): RuleContent {
  const entries = FIELDS.map((field) => {
    const value = rule[field];
    return [field, Array.isArray(value) ? value.filter((item) => item.trim() !== "") : value];
  });
  return Object.fromEntries(entries);
}

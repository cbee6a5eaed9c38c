import type { Modality, Severity } from "@rulebench/rule-eval";
import type { RequestBody } from "../../api/index.js";

/** A rule to judge by: a stored one, which has an id, or one that was typed. */
export interface ChosenRule {
  id?: string;
  revision?: number;
  statement: string;
  modality: Modality;
  severity: Severity;
}

export function ruleFields({
  id,
  statement,
  modality,
  severity,
}: ChosenRule): RequestBody<"post", "/api/v1/playground/suggest-input"> {
  return id
    ? { rule_id: id }
    : { rule_statement: statement, rule_modality: modality, rule_severity: severity };
}

/** What a verdict depends on. A stored rule's revision stands for all that the model reads of it. */
export const wordingOf = (rule: ChosenRule): unknown => [ruleFields(rule), rule.revision];

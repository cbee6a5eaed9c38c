import type { ReactNode } from "react";
import { Details } from "../../ui/index.js";
import { FIELD_LABELS, FIELDS, type RuleContent } from "./rule-content.js";

function inWords(value: string | string[]): string {
  const isList = Array.isArray(value) && value.length > 1;
  return (isList ? value.map((item) => `• ${item}`).join("\n") : String(value)) || "(none)";
}

/** A rule to read: the fields named in `only`, or else all that are filled in. */
export function RuleValues({ rule, only }: { rule: RuleContent; only?: readonly string[] }): ReactNode {
  const shown = FIELDS.filter((field) => only?.includes(field) ?? rule[field].length > 0);
  return (
    <Details items={Object.fromEntries(shown.map((field) => [FIELD_LABELS[field], inWords(rule[field])]))} />
  );
}

import type { ToolCall } from "../../index.js";
import type { Example } from "../calls.js";

/** A warning is almost surely a mistake. A hint may be what the author meant. */
const SEVERITIES = {
  unreachable: "warning",
  contradiction: "warning",
  never_matches: "warning",
  unknown_tool: "warning",
  unknown_pack: "warning",
  unknown_group: "warning",
  unknown_role: "warning",
  unknown_user: "warning",
  unknown_agent: "warning",
  unknown_attribute: "warning",
  unknown_rule: "warning",
  unknown_path: "warning",
  unknown_value: "warning",
  operand_type: "warning",
  skipped_budget: "warning",
  secret_in_memory: "warning",
  unused_memory: "hint",
  doubtful_subject: "hint",
  optional_parameter: "hint",
  missing_pack: "hint",
  caller_as_param: "hint",
  not_all: "hint",
  path_prefix: "hint",
  url_prefix: "hint",
  not_checked: "hint",
} as const;

export type FindingKind = keyof typeof SEVERITIES;

export interface Finding {
  kind: FindingKind;
  severity: "warning" | "hint";
  rule_id: string;
  message: string;
  /** The place within the rule, such as `conditions[0].path`. */
  at?: string;
  /** The name that was probably meant. */
  suggestion?: string;
  /** With `unreachable`: the earlier rules that together take all its calls. Empty if it matches no call. */
  shadowed_by?: string[];
  /** A call that gets past the rule and is allowed. */
  example?: ToolCall;
  /** What was remembered before the example, and its time, where they matter. */
  memory?: Example["memory"];
  time?: string;
  /** With a finding about a memory. `at` is then within that, and `rule_id` is the first rule that reads it, or empty. */
  memory_name?: string;
}

export const exampleFields = ({ call, ...rest }: Example): Pick<Finding, "example" | "memory" | "time"> => ({
  example: call,
  ...rest,
});

/** A finding as a check reports it, about the rule that it was given. */
export type RuleFinding = Omit<Finding, "severity" | "rule_id">;

export const toFinding = (ruleId: string, { kind, ...rest }: RuleFinding): Finding => ({
  kind,
  severity: SEVERITIES[kind],
  rule_id: ruleId,
  ...rest,
});

const MOST_LISTED = 5;

/** "a", "a and b", "a, b and c". */
export function listInWords(items: readonly string[], conjunction = "and"): string {
  const shown =
    items.length > MOST_LISTED + 1
      ? [...items.slice(0, MOST_LISTED), `${items.length - MOST_LISTED} more`]
      : items;
  return shown.length > 1
    ? `${shown.slice(0, -1).join(", ")} ${conjunction} ${shown.at(-1)}`
    : shown.join("");
}

import {
  type CallUser,
  type Condition,
  parsePath,
  SKIP_REASONS,
  type ToolRule,
  type TraceEntry,
} from "@rulebench/policy-core";
import { memo, type ReactNode } from "react";
import { Link } from "react-router";
import { ConditionResults } from "../conditions/condition-results.js";
import { ruleLink } from "../tool-rules/rule-link.js";
import {
  conditionText,
  type Names,
  type Phrase,
  plainText,
  ruleSentence,
  ruleTitle,
  sourcesPhrase,
  subjectsPhrase,
  targetsPhrase,
} from "../tool-rules/wording/sentence.js";
import { Words } from "../tool-rules/wording/words.js";
import { EFFECT_LOOKS } from "../ui/index.js";
import classes from "./simulator.module.css";

const STATUSES = {
  matched: "Matched · chain stops here",
  skipped: "Skipped",
  not_evaluated: "Not evaluated",
};

interface TraceRowProps {
  entry: TraceEntry;
  rule: ToolRule | undefined;
  position: number;
  names: Names;
  user: CallUser | undefined;
}

/** Made of plain elements, since a trace may have thousands. */
export const TraceRow = memo(function TraceRow({
  entry,
  rule,
  position,
  names,
  user,
}: TraceRowProps): ReactNode {
  return (
    <li className={classes.entry} data-status={entry.status} data-effect={rule?.effect}>
      <span className={classes.position}>{position + 1}</span>
      <div className={classes.rule}>
        <Link to={ruleLink(entry.rule_id)}>{rule ? ruleTitle(rule) : entry.rule_id}</Link>{" "}
        {rule && <span className={classes.effect}>{EFFECT_LOOKS[rule.effect].label}</span>}
        <div>
          <Words phrase={whatHappened(entry, rule, names)} />
        </div>
      </div>
      <span className={classes.status}>{STATUSES[entry.status]}</span>
      {!!entry.conditions?.length && (
        <div className={classes.conditions}>
          <ConditionResults
            conditions={entry.conditions}
            describe={(condition) => conditionText(condition, names) + operandNote(condition, user)}
          />
        </div>
      )}
    </li>
  );
});

function operandNote({ value_from = "" }: Condition, user: CallUser | undefined): string {
  const path = parsePath(value_from);
  const step = (value: unknown, key: PropertyKey): unknown =>
    Object.getOwnPropertyDescriptor(Object(value), key)?.value;
  const operand = path.ok ? path.steps.reduce(step, { user }) : undefined;
  return operand === undefined ? "" : ` (here ${JSON.stringify(operand)})`;
}

function whatHappened(
  { status, skip_reason, conditions = [] }: TraceEntry,
  rule: ToolRule | undefined,
  names: Names,
): Phrase {
  if (status === "not_evaluated") return ["A rule higher in the list already decided"];
  if (!skip_reason) return rule ? ruleSentence(rule, names) : [];

  const reason = { name: SKIP_REASONS[skip_reason] };
  if (skip_reason === "condition") {
    const onlyUnknown = conditions.every(({ result }) => result !== "not_matched");
    return onlyUnknown ? [reason, " · one is unknown, and this rule needs to be sure"] : [reason];
  }
  if (!rule) return [reason];
  const wanted = {
    target: () => `it is for ${plainText(targetsPhrase(rule.targets))}`,
    subject: () => `it applies to ${plainText(subjectsPhrase(rule.subjects, names))}`,
    monitor: () => "the chain goes on",
    source: () => `it is limited to ${plainText(sourcesPhrase(rule.sources ?? []))}`,
  };
  return [reason, ` · ${wanted[skip_reason]()}`];
}

import {
  type ConditionTrace,
  describeCondition,
  describeRemembered,
  type Explanation,
  SKIP_REASONS,
  type TaggedCondition,
  type TraceEntry,
  tagCondition,
} from "@rulebench/policy-core";
import { paint } from "../terminal/colour.js";
import { paintEffect } from "../terminal/effects.js";
import { abridgedJson, counted, printable } from "../terminal/printable.js";

const SHORT_TRACE = 20;
const FOUND_LENGTH = 200;

const RESULTS = {
  matched: "✓ matched",
  not_matched: "✗ not matched",
  unknown: "? unknown",
  not_run: "- not run",
};
const RESULT_WIDTH = Math.max(...Object.values(RESULTS).map((label) => label.length));

/**
 * A line for each rule, with its conditions underneath. In a long trace, runs of rules that had
 * nothing to do with the call are folded into one line, unless `all` is set.
 */
export function traceLines(explanation: Explanation, { all = false } = {}): string[] {
  const { trace, effect, decided_by } = explanation;
  const runs = all || trace.length <= SHORT_TRACE ? trace.map((entry) => [entry]) : foldedRuns(trace);
  const rows = runs.map((run) => {
    const entry = run[0] as TraceEntry;
    return { entry, name: run.length > 1 ? `(${counted(run.length, "rule")})` : printable(entry.rule_id) };
  });
  const width = rows.reduce((widest, { name }) => Math.max(widest, name.length), "(default)".length);

  const lines = rows.flatMap(({ entry, name }) => {
    const text = `${name.padEnd(width)}  ${statusOf(entry)}`;
    const conditions = (entry.conditions ?? []).flatMap(conditionLines);
    if (entry.status === "matched") return [paint("bold", paintEffect(effect, `> ${text}`)), ...conditions];
    return [conditions.length > 0 ? `  ${text}` : paint("dim", `  ${text}`), ...conditions];
  });
  if (decided_by === "default") {
    lines.push(paint("bold", paintEffect(effect, `> ${"(default)".padEnd(width)}  No rule matched`)));
  }
  return lines;
}

function foldedRuns(trace: readonly TraceEntry[]): TraceEntry[][] {
  const runs: TraceEntry[][] = [];
  for (const entry of trace) {
    const run = runs.at(-1);
    const uninvolved = entry.status === "not_evaluated" || entry.skip_reason === "target";
    if (uninvolved && run?.[0] && statusOf(run[0]) === statusOf(entry)) run.push(entry);
    else runs.push([entry]);
  }
  return runs;
}

function statusOf({ status, skip_reason, conditions }: TraceEntry): string {
  if (status === "matched") return "Matched · chain stops here";
  if (!skip_reason) return "Not evaluated";
  if (
    skip_reason === "condition" &&
    conditions &&
    !conditions.some(({ result }) => result === "not_matched")
  ) {
    return "Skipped · A condition is unknown, and this rule needs to be sure";
  }
  return `Skipped · ${SKIP_REASONS[skip_reason]}`;
}

const FOUND_WORDS: Record<TaggedCondition["kind"], { found: string; nothing?: string }> = {
  param: { found: "found", nothing: "found nothing" },
  memory: { found: "remembers", nothing: "remembers nothing" },
  files: { found: "found", nothing: "found no files" },
  expr: { found: "read" },
  classifier: { found: "answered" },
};

function conditionLines(condition: ConditionTrace): string[] {
  const { result, why } = condition;
  const words = FOUND_WORDS[tagCondition(condition).kind];
  const label = RESULTS[result].padEnd(RESULT_WIDTH);
  const details: string[] = [];
  if (condition.found !== undefined) {
    details.push(`${words.found} ${abridgedJson(condition.found, FOUND_LENGTH)}`);
  } else if (words.nothing) details.push(words.nothing);
  const origin = describeRemembered(condition);
  if (origin && condition.from) {
    const { calls, this_call } = condition.from;
    const rows = calls.map(({ id, tool, time, amount }) =>
      [id, tool, time, amount].filter((each) => each !== undefined).join("  "),
    );
    if (this_call !== undefined && rows.length > 0)
      rows.push(calls[0]?.amount === undefined ? "this call" : `this call  ${this_call}`);
    if (rows.length > 0 || this_call !== undefined)
      details.push(origin, ...rows.map((row) => `  ${printable(row)}`));
  }
  if (why) details.push(printable(why));

  return [
    `      ${result === "unknown" ? paint("yellow", label) : label}  ${printable(describeCondition(condition))}`,
    ...details.map((detail) => `      ${" ".repeat(RESULT_WIDTH)}  ${paint("cyan", detail)}`),
  ];
}

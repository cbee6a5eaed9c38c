import type { ToolCall } from "@rulebench/policy-core";
import type { DiffExample, ReplayExample, ReplayReport } from "@rulebench/policy-core/analysis";
import { paint } from "../terminal/colour.js";
import { paintEffect } from "../terminal/effects.js";
import { abridgedJson, counted, figure, printable } from "../terminal/printable.js";
import { table } from "../terminal/table.js";

const PARAMS_LENGTH = 400;
const MOST_ROWS = 10;

export const deciderName = (id: string | null): string => printable(id ?? "(default)");

const toolName = ({ tool, pack }: Pick<ToolCall, "tool" | "pack">): string =>
  printable(pack ? `${tool} (${pack})` : tool);

export function callLines(call: ToolCall): string[] {
  const { user, agent, source, params } = call;
  const details = [
    user.role,
    ...user.groups.map((group) => `in ${group}`),
    ...(user.attributes && Object.keys(user.attributes).length > 0 ? [JSON.stringify(user.attributes)] : []),
  ];
  const who = `by ${agent ? `agent ${agent} for ` : ""}${user.id} (${details.join(", ")}), from ${source}`;
  return [`${toolName(call)} ${abridgedJson(params, PARAMS_LENGTH)}`, paint("dim", printable(who))];
}

/** What else the decision of a made-up call rests on. */
export const inputLines = ({ memory, time }: Pick<DiffExample, "memory" | "time">): string[] => [
  ...(memory ? [paint("dim", `remembered before it: ${abridgedJson(memory, PARAMS_LENGTH)}`)] : []),
  ...(time ? [paint("dim", `at ${time}`)] : []),
];

export function exampleLines(
  { call, before, after, before_rule_id, after_rule_id }: ReplayExample,
  note = "",
): string[] {
  const side = (effect: typeof before, id: string | null): string =>
    `${paintEffect(effect)} by ${deciderName(id)}`;
  return [
    `${side(before, before_rule_id)} → ${side(after, after_rule_id)}${note}`,
    ...callLines(call).map((line) => `  ${line}`),
  ];
}

/** `2,037 calls: 6 flip (6 newly allowed), 2,031 unchanged` */
export function replayTotals({ total, flipped, newly_allowed, unchanged, undecided }: ReplayReport): string {
  const parts = [
    `${counted(flipped, "flips", "flip")} (${figure(newly_allowed)} newly allowed)`,
    `${figure(unchanged)} unchanged`,
  ];
  if (undecided.total > 0) parts.push(`${figure(undecided.total)} cannot be decided`);
  return `${counted(total, "call")}: ${parts.join(", ")}`;
}

function breakdown<Row extends { flipped: number; newly_allowed: number }>(
  heading: string,
  rows: readonly Row[],
  name: (row: Row) => string,
): string[] {
  if (rows.length === 0) return [];
  const cells = rows
    .slice(0, MOST_ROWS)
    .map((row) => [name(row), figure(row.flipped), figure(row.newly_allowed)]);
  const rest = rows.length > MOST_ROWS ? [`and ${figure(rows.length - MOST_ROWS)} more (see --json)`] : [];
  return [
    ...table([[heading, "Flips", "Newly allowed"].map((cell) => paint("dim", cell)), ...cells], [1, 2]),
    ...rest,
    "",
  ];
}

export function replayLines(report: ReplayReport): string[] {
  const { masked, no_answer, not_recorded = 0, refused } = report.undecided;
  const causes: [number, string][] = [
    [masked, "a rule reads a value that was masked"],
    [no_answer, "a classifier's answer was not recorded"],
    [not_recorded, "an earlier result, a message or a time was not recorded"],
    [refused, "the catalog refuses the pack"],
  ];
  return [
    ...report.examples.flatMap((example) => [
      ...exampleLines(example, example.id ? paint("dim", `  ${printable(example.id)}`) : ""),
      "",
    ]),
    ...breakdown(
      "Rule",
      report.by_rule,
      (row) => `${deciderName(row.before_rule_id)} → ${deciderName(row.after_rule_id)}`,
    ),
    ...breakdown("Tool", report.by_tool, toolName),
    ...breakdown("Person", report.by_user, (row) => printable(row.user_id)),
    paint("bold", replayTotals(report)),
    ...causes.filter(([count]) => count > 0).map(([count, cause]) => `  ${counted(count, "call")}: ${cause}`),
  ];
}

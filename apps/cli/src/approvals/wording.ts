import type { Reply } from "@rulebench/client";
import { describeApprovers, describeCondition, type TraceEntry } from "@rulebench/policy-core";
import { paint } from "../terminal/colour.js";
import { abridgedJson, printable, printableJson } from "../terminal/printable.js";
import { table } from "../terminal/table.js";

export type Approval = Reply<"get", "/api/v1/approvals">["items"][number];
type Details = Reply<"get", "/api/v1/approvals/{id}">;

const PARAMS_IN_LIST = 60;

const personOf = ({ user_name, call }: Approval): string => user_name ?? call.user.id;

export function listLines(approvals: readonly Approval[], { all }: { all?: boolean }): string[] {
  if (approvals.length === 0) return [all ? "There are no requests." : "Nothing is waiting for approval."];
  const rows = approvals.map((each) => [
    each.id,
    each.can_answer ? "yours to answer" : each.status,
    printable(personOf(each)),
    printable(each.call.tool),
    abridgedJson(each.call.params, PARAMS_IN_LIST),
  ]);
  const head = ["ID", "Status", "For", "Tool", "Params"].map((label) => paint("dim", label));
  return [...table([head, ...rows]), "", "To read one in full: rulebench approvals show ID"];
}

const traceLines = ({ rule_id, status, conditions = [] }: TraceEntry): string[] => [
  printable(`${rule_id}: ${status}`),
  ...conditions.map((each) => {
    const found = each.found === undefined ? "" : `, found ${printableJson(each.found)}`;
    return `  ${printable(describeCondition(each))}: ${each.result.replace("_", " ")}${found}`;
  }),
];

const section = (title: string, lines: readonly string[]): string[] =>
  lines.length === 0 ? [] : ["", paint("bold", title), ...lines.map((line) => `  ${line}`)];

/** No value is shortened, since what is left off could be what matters. */
export function detailLines(approval: Details): string[] {
  const { call, answer, trace = [], earlier_calls } = approval;
  const facts = Object.entries({
    Status: approval.status,
    Tool: call.pack ? `${call.tool} (pack ${call.pack})` : call.tool,
    For: personOf(approval),
    Agent: call.agent,
    Folder: call.cwd,
    Reason: call.reason,
    Approvers: describeApprovers(approval) ?? "that person, or an admin",
    Expires: approval.expires_at,
    Answer:
      answer &&
      `${answer.approved ? "Approved" : "Denied"} by ${answer.by.name}${answer.note ? `: ${answer.note}` : ""}`,
  }).flatMap(([label, value]) => (value ? [[paint("dim", label), printable(value)]] : []));
  const values = (params: object = {}): string[] =>
    Object.entries(params).map(([name, value]) => `${printable(name)}: ${printableJson(value)}`);
  const earlier = (earlier_calls?.items ?? []).map(
    ({ time, tool, status, params }) => `${time}  ${printable(tool)} (${status})  ${printableJson(params)}`,
  );
  return [
    ...table(facts),
    ...section("Params", values(call.params)),
    ...section("As the host will use them", values(call.origin?.rewritten)),
    ...section("Where links lead", values(call.origin?.links)),
    ...section("Rules", (trace as TraceEntry[]).flatMap(traceLines)),
    ...section("Earlier in the session, newest first", earlier),
  ];
}

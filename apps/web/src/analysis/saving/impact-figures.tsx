import type { PolicyDiff } from "@rulebench/policy-core/analysis";
import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { count } from "../../ui/index.js";
import type { Preview } from "../queries.js";
import { Figure, Figures } from "../report-parts.js";
import type { Impact } from "./use-impact.js";

interface Reading {
  value: string;
  color?: string | false;
  note?: string;
}

function allCalls({ result, examples, unsettled, redact }: PolicyDiff): Reading {
  if (result === "same" && redact)
    return { value: "Redaction changes", color: "yellow", note: "No call gets another effect" };
  if (result === "same") return { value: "No effect changes", note: "Proved for every possible call" };
  if (result === "unknown")
    return { value: "Unknown", color: "yellow", note: "No change found, none ruled out" };
  if (examples[0]?.after === "allow")
    return { value: "Some newly allowed", color: "yellow", note: "See the examples" };
  return {
    value: "Some change",
    note: unsettled.length > 0 ? "There may be others" : "None is newly allowed",
  };
}

function recentCalls({ replay: { total, flipped, newly_allowed, undecided } }: Preview): Reading {
  if (total === 0) return { value: "None yet", note: "Tool History is empty" };
  const notes = [
    `${newly_allowed.toLocaleString("en")} newly allowed`,
    undecided.total > 0 && `${undecided.total.toLocaleString("en")} undecided`,
  ];
  return {
    value: `${flipped.toLocaleString("en")} of ${total.toLocaleString("en")} would flip`,
    color: flipped > 0 && "yellow",
    note: notes.filter(Boolean).join(", "),
  };
}

function savedTests({ tests: { passed, failures } }: Preview): Reading {
  const total = passed + failures.length;
  if (total === 0) return { value: "None yet", note: "Save one from the Simulator" };
  if (failures.length === 0) return { value: "All pass", note: count(total, "test") };
  const already = failures.filter(({ already_failing }) => already_failing).length;
  return {
    value: `${failures.length.toLocaleString("en")} of ${total.toLocaleString("en")} would fail`,
    color: "red",
    note: already > 0 ? `${count(already, "fails", "fail")} already` : "Because of this change",
  };
}

function QueryFigure<Data>({
  label,
  query,
  read,
}: {
  label: string;
  query: UseQueryResult<Data>;
  read: (data: Data) => Reading;
}): ReactNode {
  const waiting: Reading = query.error ? { value: "Not checked", color: "red" } : { value: "Checking…" };
  const { value, color, note = "\u00a0" } = query.data ? read(query.data) : waiting;
  return (
    <Figure label={label} value={value} color={color}>
      {note}
    </Figure>
  );
}

export function ImpactFigures({ diff, preview }: Pick<Impact, "diff" | "preview">): ReactNode {
  return (
    <div aria-live="polite">
      <Figures>
        <QueryFigure label="All calls" query={diff} read={allCalls} />
        <QueryFigure label="Recent calls" query={preview} read={recentCalls} />
        <QueryFigure label="Saved tests" query={preview} read={savedTests} />
      </Figures>
    </div>
  );
}

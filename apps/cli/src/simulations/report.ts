import type { Reply } from "@rulebench/client";
import { describeResult } from "@rulebench/scenarios";
import type { JunitCase } from "../reports/junit.js";
import { paint } from "../terminal/colour.js";
import { print } from "../terminal/output.js";
import { counted, printable, printableLines } from "../terminal/printable.js";
import type { Run } from "./follow-run.js";

export type Result = Reply<"get", "/api/v1/agents/{agent_id}/runs/{run_id}/scenarios/{id}">;

function problemOf(result: Result): JunitCase["problem"] {
  const { status, error } = result;
  if (status === "passed") return undefined;
  if (status !== "failed" && status !== "error")
    return { kind: "error", message: "The run was stopped before it ended." };
  const details = describeResult({ ...result, status, error: error ?? undefined });
  const fallback =
    status === "failed" ? "A check or criterion did not hold." : "A criterion could not be judged.";
  return { kind: status === "failed" ? "failure" : "error", message: error ?? fallback, details };
}

export function toJunitCase(result: Result): JunitCase {
  const { name, started_at, finished_at } = result;
  const seconds =
    started_at && finished_at ? (Date.parse(finished_at) - Date.parse(started_at)) / 1000 : undefined;
  return { name, seconds, problem: problemOf(result) };
}

export function printReport(run: Run, results: readonly Result[], link: string): void {
  for (const result of results) {
    const problem = problemOf(result);
    print(`${paint(problem ? "red" : "green", result.status.padEnd(7))} ${printable(result.name)}`);
    if (problem) print(printableLines(problem.details ?? problem.message).replace(/^/gm, "        "));
    else if (result.unknown_mocks.length > 0) {
      print(
        paint(
          "yellow",
          `        ${counted(result.unknown_mocks.length, "mock")} could not be judged, and gave way.`,
        ),
      );
    }
  }
  for (const { name } of run.failed_sources)
    print(paint("yellow", `${printable(name)} had failed to load its tools.`));
  print();
  print(
    `${run.counts.passed} of ${counted(results.length, "scenario")} passed on ${run.version}. Run ${run.number}: ${link}`,
  );
}
